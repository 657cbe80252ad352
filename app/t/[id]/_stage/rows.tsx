import { Check, Star } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { formatPoints, formatScore } from '@/app/_ui/format';
import { mayAnimate, SlidingRows } from '@/app/_ui/sliding-rows';
import type { BoardRow } from '@/server/protocol/boards';
import type { Show } from '@/server/protocol/tournament-views';
import { METRICS } from '@/server/rules/metrics';
import { STAGE_ROWS } from '@/server/rules/reveal';
import { fullPoints } from './marks';

const COLUMNS = 'flex items-center gap-2 px-3 hall:gap-3 hall:px-4';
const [RANK, SCORE, POINTS] = ['w-6 hall:w-11', 'min-w-14 hall:min-w-24', 'w-12 hall:w-22'].map(
  (width) => `${width} shrink-0 text-right`,
);

/** Swells when it changes. A CSS animation would also play again each time that its row moved. */
function Figure({ children: text }: { children: string }): ReactNode {
  const figure = useRef<HTMLSpanElement>(null);
  const shown = useRef(text);
  useEffect(() => {
    if (shown.current !== text && mayAnimate())
      figure.current?.animate({ scale: [1.7, 1] }, { duration: 600, easing: 'ease-out' });
    shown.current = text;
  }, [text]);
  return (
    <span ref={figure} className="inline-block origin-right">
      {text}
    </span>
  );
}

function Row({ row, show }: { row: BoardRow; show: Show }): ReactNode {
  const full = fullPoints(show);
  const met = row.points >= full;
  const lit = show.reveal?.rowId === row.id;
  const waiting = show.reveal !== null && row.provisional;
  return (
    <li
      aria-current={lit || undefined}
      className={`relative h-12 overflow-clip rounded-xl border tabular-nums transition-colors duration-500 hall:h-auto hall:text-[min(2rem,2.7vw)]/[1.35] ${COLUMNS} ${lit ? 'z-10 border-accent bg-accent text-on-accent shadow-xl' : waiting ? 'border-dashed border-edge bg-paper text-muted' : 'bg-surface'}`}
    >
      <span className={`font-display font-bold ${RANK}`}>{row.rank}</span>
      <span className="flex min-w-0 flex-1 items-center gap-2 hall:gap-3">
        <bdi className="truncate font-display font-semibold">{row.name}</bdi>
        {row.golds > 0 && (
          <span className={`flex shrink-0 items-center font-semibold ${lit ? '' : 'text-gold'}`}>
            <Star className="size-[0.85em] fill-medal" />
            {row.golds > 1 && row.golds}
            <span className="sr-only">gold</span>
          </span>
        )}
        {met && row.golds === 0 && (
          <Check
            role="img"
            aria-label="target met"
            className={`size-[0.9em] shrink-0 stroke-3 ${lit ? '' : 'text-good'}`}
          />
        )}
        {Boolean(row.pending) && (
          <span className="shrink-0 rounded-full bg-accent-soft px-2 text-xs font-semibold text-accent hall:px-3 hall:text-lg">
            +{row.pending}
            <span className="sr-only"> unseen</span>
          </span>
        )}
      </span>
      {show.reveal && (
        <span className="text-xs font-semibold uppercase hall:text-base">{row.provisional ? 'live' : 'final'}</span>
      )}
      {show.metric && (
        <span className={SCORE}>
          <span className="sr-only">{METRICS[show.metric].label} </span>
          <Figure>{formatScore(row.score)}</Figure>
        </span>
      )}
      <span className={`font-display font-bold ${POINTS}`}>
        <Figure>{formatPoints(row.points)}</Figure>
        <span className="sr-only"> points</span>
      </span>
      {!lit && !waiting && (
        <span
          style={{ width: `${full > 0 ? (100 * row.points) / full : 0}%` }}
          className={`absolute bottom-0 left-0 h-0.75 transition-[width] duration-700 ${met ? 'bg-good' : 'bg-accent'}`}
        />
      )}
    </li>
  );
}

/** The top ten, or those of them after the first `skip`. */
export function Rows({ show, skip = 0 }: { show: Show; skip?: number }): ReactNode {
  const places = { gridTemplateRows: `repeat(${STAGE_ROWS - skip}, minmax(0, 1fr))` };
  const open = Array.from({ length: STAGE_ROWS - skip }, (_, index) => skip + index + 1);
  return (
    <section aria-label="Standings" className="flex min-h-0 min-w-0 flex-col gap-1.5">
      <div aria-hidden className={`eyebrow hall:text-base ${COLUMNS}`}>
        <span className="flex-1">Top ten</span>
        {show.metric && <span className={SCORE}>{METRICS[show.metric].label}</span>}
        <span className={POINTS}>Points</span>
      </div>
      <div style={places} className="min-h-0 flex-1 grid-cols-1 gap-1.5 hall:grid">
        {open.slice(Math.max(0, show.rows.length - skip)).map((place) => (
          <div
            key={place}
            aria-hidden
            style={{ gridRow: place - skip }}
            className="col-1 hidden rounded-xl bg-sunken/60 hall:block"
          />
        ))}
        <SlidingRows
          as="ol"
          staged={show.reveal !== null}
          className="col-1 row-span-full grid grid-cols-1 gap-1.5 hall:grid-rows-subgrid"
        >
          {show.rows.slice(skip).map((row) => (
            <Row key={row.id} row={row} show={show} />
          ))}
        </SlidingRows>
        {show.rows.length === 0 && (
          <p className="col-1 row-1 self-center p-3 text-center font-display font-semibold text-muted hall:p-0 hall:text-2xl">
            First place is open
          </p>
        )}
      </div>
    </section>
  );
}
