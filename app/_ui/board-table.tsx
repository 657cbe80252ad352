import type { ReactNode } from 'react';
import type { Board, BoardRow, YourPlace } from '@/server/protocol/boards';
import { METRICS } from '@/server/rules/metrics';
import { Badge, GoldBadge } from './badge';
import { count, formatPoints, formatScore } from './format';
import { SlidingRows } from './sliding-rows';
import { Td, Th } from './table';

function Row({ row, scored, yours }: { row: BoardRow; scored: boolean; yours: boolean }): ReactNode {
  return (
    <tr aria-current={yours || undefined} className={`h-11 border-t ${yours ? 'bg-accent-soft' : 'bg-surface'}`}>
      <Td numeric className={`font-display font-semibold ${row.rank <= 3 ? 'text-lg' : 'text-muted'}`}>
        {row.rank}
      </Td>
      <Td>
        <div className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
          <bdi className="min-w-0 truncate font-medium">{row.name}</bdi>
          {yours && <span className="text-xs font-semibold text-accent">You</span>}
          {row.golds > 0 && <GoldBadge count={row.golds} />}
          {row.provisional && <span className="text-xs text-muted">provisional</span>}
          {Boolean(row.pending) && <Badge>{row.pending} pending</Badge>}
        </div>
      </Td>
      {scored && <Td numeric>{formatScore(row.score)}</Td>}
      <Td numeric className="font-semibold">
        {formatPoints(row.points)}
      </Td>
    </tr>
  );
}

function gapInWords({ gap }: YourPlace, board: Board): string {
  if (!gap) return 'You lead.';
  if (gap.points > 0) return `${count(gap.points, 'point')} behind the next place.`;
  if (!gap.score || !board.metric) return 'Level on points with the next place.';
  return `${formatScore(Math.abs(gap.score))} ${METRICS[board.metric].label} behind the next place.`;
}

/** The leading rows and, pinned under them, the reader's own row with its neighbours. */
export function BoardTable({ board, you }: { board: Board; you?: YourPlace | null }): ReactNode {
  const scored = board.metric !== null;
  const own = you?.rows.find(({ id }) => id === you.rowId);
  // The first few rows are in view anyway; below them a row needs pinning to stay in sight.
  const pinned = own && !board.rows.slice(0, 5).some(({ id }) => id === own.id) ? you?.rows : [];
  const show = (row: BoardRow): ReactNode => <Row key={row.id} row={row} scored={scored} yours={row.id === own?.id} />;
  return (
    <div className="overflow-clip card">
      <table className="w-full table-fixed text-sm">
        <caption className="sr-only">Standings</caption>
        <thead className="[&_th]:static">
          <tr>
            <Th numeric className="w-14">
              Rank
            </Th>
            <Th>Name</Th>
            {board.metric && (
              <Th numeric className="w-22">
                {METRICS[board.metric].label}
              </Th>
            )}
            <Th numeric className="w-18">
              Points
            </Th>
          </tr>
        </thead>
        <SlidingRows>{board.rows.map(show)}</SlidingRows>
        {you && own && (
          // A table's borders don't travel with a sticky part, and rows would show through where they were.
          <tfoot className="sticky bottom-0 *:border-0 *:shadow-[inset_0_1px_var(--color-line)]">
            <tr className="bg-sunken">
              <Td colSpan={scored ? 4 : 3}>
                <span className="font-semibold">
                  Rank {own.rank} of {board.entrants}.
                </span>{' '}
                {gapInWords(you, board)}
              </Td>
            </tr>
            {pinned?.map(show)}
          </tfoot>
        )}
      </table>
    </div>
  );
}
