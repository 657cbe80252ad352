import { Crown, Star, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '@/app/_ui/format';
import type { Show } from '@/server/protocol/tournament-views';
import { countingLabs } from './marks';

const MOMENTS = {
  'first-target': { Icon: Target, colour: 'text-good', words: 'is first to the target' },
  'first-gold': { Icon: Star, colour: 'text-gold', words: 'is first to gold' },
  'new-leader': { Icon: Crown, colour: 'text-accent', words: 'takes the lead' },
};

export function Tally({ show }: { show: Show }): ReactNode {
  const { metTarget, entrants } = show;
  return (
    <div className="space-y-2 card p-4">
      <p className="hall:text-xl">
        <span className="mr-1 font-display text-2xl font-bold tabular-nums hall:block hall:text-3xl">
          {metTarget} of {entrants}
        </span>{' '}
        {metTarget === 1 ? 'has' : 'have'} met {countingLabs(show).length > 1 ? 'every' : 'the'} target
      </p>
      <div className="h-2.5 overflow-clip rounded-full bg-sunken">
        <div
          style={{ width: `${(100 * metTarget) / Math.max(1, entrants)}%` }}
          className="h-full rounded-full bg-good transition-[width] duration-700"
        />
      </div>
    </div>
  );
}

/** In place of the feed, which stops with the board. */
export function BehindTheFreeze({ show }: { show: Show }): ReactNode {
  return (
    <p className="flex flex-col justify-center card p-4 hall:h-36 hall:shrink-0 hall:text-xl">
      <span className="font-display text-xl font-bold text-accent tabular-nums hall:text-2xl">
        {show.pending > 0 ? `+${count(show.pending, 'submission')} unseen` : 'Anything can change'}
      </span>{' '}
      {show.phase === 'ended' ? 'Final scores come with the reveal.' : 'The board stays as it is until the reveal.'}
    </p>
  );
}

export function Moments({ show }: { show: Show }): ReactNode {
  const severalLabs = countingLabs(show).length > 1;
  return (
    <section aria-label="Moments" className="card p-4 hall:h-36 hall:shrink-0 hall:text-xl">
      {show.moments.length === 0 && <p className="text-muted">Who will be first to the target?</p>}
      {/* In a hall, moments that don't fit wrap into a second column, out of sight. */}
      <ol aria-live="polite" className="flex flex-col gap-2.5 overflow-clip hall:max-h-full hall:flex-wrap">
        {show.moments.map(({ at, kind, name, lab }) => {
          const { Icon, colour, words } = MOMENTS[kind];
          return (
            <li key={`${at} ${kind} ${name}`} className="flex w-full origin-left animate-enter items-center gap-2.5">
              <Icon className={`size-[1.1em] shrink-0 ${colour}`} />
              <span className="line-clamp-2 wrap-anywhere">
                <bdi className="font-semibold">{name}</bdi> {words}
                {severalLabs && kind !== 'new-leader' && ` on ${lab}`}
              </span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
