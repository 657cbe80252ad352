import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useCatchUp } from '@/app/_live/hooks';
import { send } from '@/app/_live/socket';
import { Loading } from '@/app/_ui/empty-state';
import { Notice } from '@/app/_ui/notice';
import type { CommandInput, CommandName, CommandResult } from '@/server/api/commands';
import type { Answer } from '@/server/rules/refusal';
import { useConsole } from './console-context';

interface AskedProps<Name extends CommandName> {
  name: Name;
  input: CommandInput<Name>;
  /** For an answer that changes with no push. */
  everyMs?: number;
  children: (result: CommandResult<Name>) => ReactNode;
}

/** Asks while mounted, and again after each action on this console. Give it a `key` if `input` can change. */
export function Asked<Name extends CommandName>({ name, input, everyMs, children }: AskedProps<Name>): ReactNode {
  const { actions } = useConsole();
  const [answer, setAnswer] = useState<Answer>();
  const turns = useRef({ asked: 0, shown: 0 });

  async function ask(): Promise<void> {
    const turn = ++turns.current.asked;
    const next: Answer = await send(name, input);
    if (turn < turns.current.shown) return;
    turns.current.shown = turn;
    // A dropped connection leaves the last answer up, and whatever is being typed beside it.
    setAnswer((shown) => (shown?.ok && !next.ok && next.code === 'unavailable' ? shown : next));
  }
  useCatchUp(ask, String(actions));
  const poll = useEffectEvent(() => turns.current.asked === turns.current.shown && !document.hidden && ask());
  useEffect(() => {
    if (!everyMs) return;
    const timer = setInterval(() => poll(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);

  if (!answer) return <Loading />;
  return answer.ok ? children(answer as CommandResult<Name>) : <Notice tone="bad">{answer.message}</Notice>;
}
