'use client';

import { ArrowRight } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useCatchUp } from '@/app/_live/hooks';
import { send } from '@/app/_live/socket';
import { Button, ButtonLink } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/notice';
import type { AttemptView } from '@/server/checkpoints/attempts';
import { StartButton } from '../../start-button';
import { CheckCard } from './check-card';
import type { LabName } from './question';
import { Steps } from './steps';
import { Text } from './text';

interface PlayerProps {
  initial: AttemptView;
  startAt: string | undefined;
  labs: LabName[];
}

export function Player({ initial, startAt, labs }: PlayerProps): ReactNode {
  const [attempt, setAttempt] = useState(initial);
  const changes = useRef(0);
  function change(next: AttemptView): void {
    changes.current++;
    setAttempt(next);
  }
  useCatchUp(async () => {
    const before = changes.current;
    const fresh = await send('checkpoint:attempt', { attempt: attempt.id });
    if (fresh.ok && changes.current === before) setAttempt(fresh.attempt);
  });

  const checks = attempt.rounds.flatMap((round) => round.checks);
  const toDo = checks.filter(({ rule, optional }) => rule.model === null && !optional);
  // Checks that were opened stay mounted, so that moving between them loses nothing that was typed.
  const [opened, setOpened] = useState([(checks.find(({ id }) => id === startAt) ?? toDo[0] ?? checks.at(-1)!).id]);
  const current = opened[0]!;
  const top = useRef<HTMLDivElement>(null);
  function open(id: string): void {
    setOpened([id, ...opened.filter((other) => other !== id)]);
    history.replaceState(null, '', `?check=${id}`);
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  }

  const place = checks.findIndex(({ id }) => id === current);
  const next = checks.slice(place + 1).find(({ rule }) => rule.model === null) ?? toDo[0];
  const round = attempt.rounds.find((one) => one.checks.some(({ id }) => id === current))!;
  const onward =
    attempt.completedAt === null ? (
      <Button variant="primary" onClick={() => open(next!.id)}>
        Next check <ArrowRight />
      </Button>
    ) : (
      <div className="flex flex-wrap gap-2">
        <Notice tone="good" className="mb-2 w-full">
          <strong>You have completed this checkpoint.</strong> Your answers stay here for you to look back at.
        </Notice>
        <ButtonLink href="/#path" variant="primary">
          Back to the learning path
        </ButtonLink>
        <StartButton checkpoint={attempt.checkpoint} number={attempt.number + 1} primary={false} />
      </div>
    );

  return (
    <div className="grid items-start gap-6 lg:grid-cols-[16rem_minmax(0,48rem)] lg:gap-10">
      <Steps attempt={attempt} current={current} onOpen={open} />
      <div ref={top} tabIndex={-1} className="flex min-w-0 scroll-mt-4 flex-col gap-4 outline-none lg:scroll-mt-60">
        {round.intro && <Text className="border-l-2 border-accent pl-4">{round.intro}</Text>}
        {checks
          .filter(({ id }) => opened.includes(id))
          .map((check) => (
            <div key={check.id} hidden={check.id !== current}>
              <CheckCard attempt={attempt.id} check={check} onChange={change} labs={labs}>
                {onward}
              </CheckCard>
            </div>
          ))}
        {checks[place]!.optional && checks[place]!.rule.model === null && next && (
          <Button className="self-start" onClick={() => open(next.id)}>
            Skip this one
          </Button>
        )}
      </div>
    </div>
  );
}
