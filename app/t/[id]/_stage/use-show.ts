import { useState } from 'react';
import { useConnection, usePush, useWatch } from '@/app/_live/hooks';
import type { Pushes } from '@/server/protocol/pushes';
import { useTimedView, type Timed } from './use-timed-view';

export type TimedShow = Timed<Pushes['tournament:update']>;

/** Follows the public view. `trouble` says why it may be out of date. */
export function useShow(initial: TimedShow): TimedShow & { trouble: string | null } {
  const { view, now, accept } = useTimedView(initial);
  const [refusal, setRefusal] = useState<string | null>(null);
  const { tournament } = view;
  useWatch('tournament:watch', 'tournament:unwatch', { tournament }, (answer) => {
    setRefusal(answer.ok ? null : answer.message);
    if (answer.ok) accept(answer.show, answer.now);
  });
  usePush('tournament:update', (show) => show.tournament === tournament && accept(show));
  return { view, now, trouble: useConnection() === 'offline' ? 'Offline: reconnecting' : refusal };
}
