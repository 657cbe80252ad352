import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { count, formatScore } from '@/app/_ui/format';
import type { Show } from '@/server/protocol/tournament-views';
import { METRICS } from '@/server/rules/metrics';

export const PODIUM_PLACES = 3;

/** By rank, so that a tie stands equally high. */
const BLOCKS = [
  'h-36 bg-medal text-on-medal hall:h-[58%]',
  'h-28 bg-accent text-on-accent hall:h-[44%]',
  'h-20 bg-series-3 text-on-accent hall:h-[32%]',
];
const COLUMNS = ['col-2', 'col-1', 'col-3'];
/** A name shrinks to fit its block, and wraps only beyond this. */
const LETTERS_A_LINE = 12;
const RISE_GAP_MS = 700;
const CONFETTI = 70;

/** Falls once, from above the screen. Without animation it stays there. */
function Confetti(): ReactNode {
  return (
    <div aria-hidden className="pointer-events-none fixed inset-0 z-20 overflow-clip">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <span
          key={index}
          style={{
            left: `${(index * 61.8) % 100}%`,
            background: `var(--color-series-${(index % 5) + 1})`,
            animationDelay: `${PODIUM_PLACES * RISE_GAP_MS + ((index * 379) % 1_700)}ms`,
            animationDuration: `${2_400 + ((index * 233) % 1_500)}ms`,
          }}
          className="absolute -top-6 h-3.5 w-2 animate-fall rounded-xs"
        />
      ))}
    </div>
  );
}

export function Podium({ show }: { show: Show }): ReactNode {
  if (show.rows.length === 0)
    return <p className="self-center text-center font-display text-2xl text-muted">Nobody had a score.</p>;
  return (
    <section aria-label="Podium" className="min-h-0 min-w-0">
      <ol className="mx-auto grid h-full max-w-5xl grid-cols-3 grid-rows-1 gap-2 overflow-clip border-b-2 border-edge hall:gap-3">
        {show.rows.slice(0, PODIUM_PLACES).map((row, index) => (
          <li
            key={row.id}
            style={{ animationDelay: `${(PODIUM_PLACES - 1 - index) * RISE_GAP_MS}ms` }}
            className={`@container row-1 flex animate-rise flex-col items-center justify-end text-center ${COLUMNS[index]}`}
          >
            {row.rank === 1 && <Crown className="size-8 shrink-0 fill-medal text-gold hall:size-16" />}
            <bdi
              style={{ fontSize: `min(3.5rem, 24cqw, ${160 / Math.min(row.name.length, LETTERS_A_LINE)}cqw)` }}
              className="font-display leading-tight font-bold tracking-tight wrap-anywhere"
            >
              {row.name}
            </bdi>
            <p className="mt-1 mb-3 text-sm text-muted tabular-nums hall:text-xl">
              <span className="block font-semibold text-ink">{count(row.points, 'point')}</span>{' '}
              {show.metric && `${METRICS[show.metric].label} ${formatScore(row.score)}`}
            </p>
            <p
              className={`w-full shrink-0 rounded-t-xl pt-3 font-display text-3xl font-bold hall:text-6xl ${BLOCKS[row.rank - 1]}`}
            >
              <span className="sr-only">Place </span>
              {row.rank}
            </p>
          </li>
        ))}
      </ol>
      <Confetti />
    </section>
  );
}
