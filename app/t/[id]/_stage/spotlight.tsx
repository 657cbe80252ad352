import { ArrowDown, ArrowUp, Equal } from 'lucide-react';
import type { ReactNode } from 'react';
import { count, formatScore } from '@/app/_ui/format';
import type { BoardRow } from '@/server/protocol/boards';
import type { Show } from '@/server/protocol/tournament-views';
import { METRICS } from '@/server/rules/metrics';

const HEADLINE = 'font-display text-2xl font-bold tracking-tight wrap-anywhere hall:text-3xl';

function Result({ label, row, show }: { label: string; row: BoardRow; show: Show }): ReactNode {
  const points = count(row.points, 'point');
  return (
    <div className={row.provisional ? 'text-muted' : 'origin-left animate-enter'}>
      <dt className="eyebrow hall:text-base">
        {label} {show.metric && METRICS[show.metric].label}
      </dt>
      <dd className="tabular-nums hall:text-xl">
        <span
          className={`block font-display text-2xl font-bold ${row.provisional ? 'hall:text-3xl' : 'text-accent hall:text-4xl'}`}
        >
          {show.metric ? formatScore(row.score) : points}
        </span>{' '}
        {show.metric && points}
      </dd>
    </div>
  );
}

/** A row that drops out of the top ten takes its final result with it: the hall isn't told how far it fell. */
function Turn({ was, show }: { was: BoardRow; show: Show }): ReactNode {
  const row = show.rows.find(({ id }) => id === was.id);
  const [Icon, words] = !row
    ? [ArrowDown, 'Leaves the top ten']
    : row.rank === was.rank
      ? [Equal, `Holds place ${row.rank}`]
      : row.rank < was.rank
        ? [ArrowUp, `Up to place ${row.rank}`]
        : [ArrowDown, `Now in place ${row.rank}`];
  return (
    <>
      <bdi className={HEADLINE}>{was.name}</bdi>
      <dl className="flex gap-x-10 gap-y-5 hall:flex-col">
        <Result label="Live" row={was} show={show} />
        {row && <Result label="Final" row={row} show={show} />}
      </dl>
      <p className="flex items-center gap-2 font-display text-lg font-semibold hall:text-2xl">
        <Icon className="size-[1em] shrink-0" />
        {words}
      </p>
    </>
  );
}

/** What the reveal's current step has changed. */
export function Spotlight({ show, reveal }: { show: Show; reveal: NonNullable<Show['reveal']> }): ReactNode {
  const { step, steps, was } = reveal;
  return (
    <section
      aria-label="The reveal"
      aria-live="polite"
      className="flex min-h-56 flex-1 flex-col gap-3 card p-4 hall:p-6"
    >
      <div key={step} className="flex flex-1 animate-arrive flex-col justify-center gap-3 hall:gap-6">
        {was ? (
          <Turn was={was} show={show} />
        ) : (
          <>
            <p className={HEADLINE}>{step === 0 ? 'Will the scores hold?' : 'First, the chasers'}</p>
            <p className="text-muted hall:text-xl">
              {step === 0
                ? 'These scores are from the live rows. The final rows, which nobody has seen, decide.'
                : 'Everyone outside the top ten now has a final score. Did anyone break in?'}
            </p>
          </>
        )}
      </div>
      <div role="img" aria-label={`Step ${step} of ${steps}`} className="flex gap-1">
        {Array.from({ length: steps }, (_, index) => (
          <span key={index} className={`h-2 flex-1 rounded-full ${index < step ? 'bg-accent' : 'bg-line'}`} />
        ))}
      </div>
    </section>
  );
}
