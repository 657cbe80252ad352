import type { ReactNode } from 'react';
import { count } from '@/app/_ui/format';
import type { Show } from '@/server/protocol/tournament-views';

/** The latest first, so that whoever has just joined finds their name however full the hall is. */
export function Arrivals({ show }: { show: Show }): ReactNode {
  return (
    <section aria-label="Entrants" className="flex min-h-0 flex-1 flex-col gap-3">
      <h2 className="text-xl tabular-nums hall:text-3xl">
        {show.entrants === 0 ? 'Waiting for the first entrant' : `${count(show.entrants, 'entrant')} in the lobby`}
      </h2>
      <ul className="flex min-h-0 flex-1 flex-wrap content-start gap-2 overflow-clip hall:mask-b-from-75%">
        {show.arrivals.toReversed().map((name) => (
          <li
            key={name}
            className="animate-enter rounded-full border bg-surface px-4 py-1.5 font-display font-semibold first:border-accent first:bg-accent first:text-on-accent hall:text-xl"
          >
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}
