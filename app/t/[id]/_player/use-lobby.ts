import { useEffect, useRef } from 'react';
import { useAnswer, usePush } from '@/app/_live/hooks';
import type { CommandResult } from '@/server/api/commands';
import type { Lobby, OwnLab } from '@/server/tournaments/lobby';

/** Timers drift, and can't be set weeks ahead. */
const LONGEST_WAIT_MS = 10 * 60_000;

/** A race's start is a push for the tournament and one for each run, and one answer covers them all. */
const BURST_MS = 150;
/** Beside a lab, the rows and the editor come first. */
const SPREAD_MS = 4_000;

export function labPath({ tournament }: Lobby, slug: string): string {
  return `/labs/${slug}?tournament=${tournament}`;
}

export function isPlayable({ phase, refusal }: OwnLab): boolean {
  return phase === 'running' || (phase === 'not started' && refusal === null);
}

/** How long until time alone changes the page: an opening, the freeze, a close, or a clock that runs out. */
function untilNextChangeMs({ now, opensAt, endsAt, rules, entrant, ownLabs }: Lobby): number {
  const closesAt = entrant?.closesAt ?? NaN;
  const moments = [
    ...[opensAt ?? NaN, endsAt ?? NaN, (endsAt ?? NaN) - rules.freezeMs, closesAt],
    // From the second of these on, a run that starts late is cut short.
    ...ownLabs.map(({ phase, remainingMs }) => (phase === 'running' ? now + remainingMs : closesAt - remainingMs)),
  ];
  return Math.min(LONGEST_WAIT_MS, ...moments.filter((at) => at > now).map((at) => at - now));
}

/** A player's view of a tournament, kept current with the staff and the time, and `onItsPage` with their runs too. */
export function useLobby(
  initial: CommandResult<'tournament:get'>,
  onItsPage: boolean,
): [lobby: Lobby, refresh: () => Promise<void>, lost: string | null] {
  const { tournament } = initial.lobby;
  const [{ lobby }, refresh, lost] = useAnswer('tournament:get', { tournament }, initial, onItsPage ? 0 : SPREAD_MS);
  const burst = useRef<ReturnType<typeof setTimeout>>(undefined);
  function afterBurst(push: { tournament: string | null }): void {
    if (push.tournament !== tournament) return;
    burst.current ??= setTimeout(() => {
      burst.current = undefined;
      void refresh();
    }, BURST_MS);
  }
  usePush('tournament:changed', afterBurst);
  usePush('run:changed', (push) => onItsPage && afterBurst(push));

  useEffect(() => {
    // Spread out, since a whole class reaches each of these moments together.
    const timer = setInterval(refresh, untilNextChangeMs(lobby) + 250 + 500 * Math.random());
    return () => clearInterval(timer);
  }, [lobby, refresh]);
  return [lobby, refresh, lost];
}
