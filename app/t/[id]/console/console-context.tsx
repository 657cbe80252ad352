'use client';

import { createContext, use, useState, type ReactNode } from 'react';
import { usePush, useWatch } from '@/app/_live/hooks';
import { send } from '@/app/_live/socket';
import type { CommandAnswer } from '@/server/api/commands';
import type { Pushes } from '@/server/protocol/pushes';
import { useTimedView, type Timed } from '../_stage/use-timed-view';

type TimedConsole = Timed<Pushes['console:update']>;

interface ConsoleState extends TimedConsole {
  tournament: string;
  isInstructor: boolean;
  /** Why the view has stopped following the tournament, if it has. */
  refusal: string | null;
  /** Counts the actions taken on this screen, for what has to be asked for again after one. */
  actions: number;
  /** Resolves once the screen shows what an action did. */
  acted: () => Promise<void>;
}

const Context = createContext<ConsoleState | null>(null);

export function useConsole(): ConsoleState {
  const state = use(Context);
  if (!state) throw new Error('useConsole needs a ConsoleProvider.');
  return state;
}

export function ConsoleProvider({ initial, children }: { initial: TimedConsole; children: ReactNode }): ReactNode {
  const { view, now, accept } = useTimedView(initial);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [actions, setActions] = useState(0);
  const { tournament } = view;

  function onAnswer(answer: CommandAnswer<'tournament:console'>): void {
    setRefusal(answer.ok ? null : answer.message);
    if (answer.ok) accept(answer.console, answer.now);
  }
  useWatch('tournament:console', 'tournament:unwatch', { tournament }, onAnswer);
  usePush('console:update', (next) => {
    if (next.tournament !== tournament) return;
    setRefusal(null);
    accept(next);
  });

  async function acted(): Promise<void> {
    onAnswer(await send('tournament:console', { tournament }));
    setActions((taken) => taken + 1);
  }
  const isInstructor = view.role === 'instructor';
  return <Context value={{ view, now, tournament, isInstructor, refusal, actions, acted }}>{children}</Context>;
}
