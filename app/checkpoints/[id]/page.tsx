import type { Metadata } from 'next';
import Link from 'next/link';
import { cache, type ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { ask, viewer } from '@/app/_live/server';
import { ButtonLink } from '@/app/_ui/button';
import { count } from '@/app/_ui/format';
import { LocalTime } from '@/app/_ui/local-time';
import { Notice } from '@/app/_ui/notice';
import { Page, Section } from '@/app/_ui/page-frame';
import { refuse } from '@/server/rules/refusal';
import { Standing, WHO_READS } from '../standing';
import { StartButton } from '../start-button';

interface Props {
  params: Promise<{ id: string }>;
}

const loadList = cache(() => ask('checkpoint:list', {}));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const [{ id }, list] = await Promise.all([params, loadList()]);
  return { title: (list.ok && list.checkpoints.find((one) => one.id === id)?.title) || 'Checkpoint' };
}

export default async function CheckpointPage({ params }: Props): Promise<ReactNode> {
  const [{ id }, list, account] = await Promise.all([params, loadList(), viewer()]);
  const path = `/checkpoints/${id}`;
  if (!list.ok) return refusedPage(list, path);
  const checkpoint = list.checkpoints.find((one) => one.id === id);
  if (!checkpoint) return refusedPage(refuse(account ? 'not-found' : 'sign-in', ''), path);
  const { title, summary, checks, attempts } = checkpoint;
  const latest = attempts.at(-1);
  const unfinished = latest?.completedAt === null;
  return (
    <Page
      width="medium"
      above={
        <Link href="/#path" prefetch={false} className="link">
          ← The learning path
        </Link>
      }
      title={title}
      lead={summary}
    >
      <div className="space-y-4 card p-5">
        <p className="eyebrow">Checkpoint · {count(checks, 'check')} · no clock</p>
        <p>
          Each check asks a few questions, explains what went wrong if you miss, and lets you try again. Then you put
          the rule in your own words and compare it with a model answer. You can stop at any point and carry on later.
        </p>
        <Notice>{WHO_READS}</Notice>
        <div className="flex flex-wrap gap-2">
          {unfinished && (
            <ButtonLink href={latest.path} variant="primary">
              Carry on
            </ButtonLink>
          )}
          {account ? (
            <StartButton checkpoint={id} number={attempts.length + 1} primary={!unfinished} />
          ) : (
            <ButtonLink href={`/sign-in?next=${encodeURIComponent(path)}`} variant="primary">
              Sign in to start
            </ButtonLink>
          )}
        </div>
      </div>
      {latest && (
        <Section title="Your attempts">
          <ol className="divide-y card text-sm">
            {attempts.toReversed().map((attempt) => (
              <li key={attempt.number} className="flex flex-wrap items-center gap-x-4 gap-y-1 px-4 py-3">
                <Link href={attempt.path} prefetch={false} className="link font-medium">
                  Attempt {attempt.number}
                </Link>
                <span className="flex-1 text-muted">
                  <LocalTime at={attempt.startedAt} />
                </span>
                <Standing of={attempt} />
              </li>
            ))}
          </ol>
        </Section>
      )}
    </Page>
  );
}
