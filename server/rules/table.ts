import { boardOrder, LEADING_ROWS, placeIn, rankIn, type Standing, type TieBreak } from './standings';

/** A standing with what a board prints beside it. */
export interface Entry extends Standing {
  name: string;
  provisional: boolean;
  pending?: number;
}

/** Entries in board order. */
export interface Table {
  tieBreak: TieBreak;
  entries: Entry[];
}

/** Without the time, from which extra time could be worked out. */
export type Row = Omit<Entry, 'time'> & { rank: number };

export function tableOf(tieBreak: TieBreak, entries: Entry[]): Table {
  return { tieBreak, entries: entries.toSorted(boardOrder(tieBreak)) };
}

export function rowsOf({ tieBreak, entries }: Table, from = 0, to = LEADING_ROWS): Row[] {
  return entries.slice(from, to).map((entry) => {
    const { time, ...shown } = entry;
    return { ...shown, rank: rankIn(entries, tieBreak, entry) };
  });
}

/** Replaces one entry in place, without sorting the rest again. */
export function moveEntry({ tieBreak, entries }: Table, old: Entry | undefined, next: Entry | undefined): void {
  const order = boardOrder(tieBreak);
  if (old) entries.splice(placeIn(entries, old, order), 1);
  if (next) entries.splice(placeIn(entries, next, order), 0, next);
}

export interface Neighbourhood {
  rowId: string | null;
  rows: Row[];
  gap: { points: number; score: number | null } | null;
}

export function neighbourhood(table: Table, entry: Entry | undefined): Neighbourhood {
  if (!entry) return { rowId: null, rows: [], gap: null };
  const place = placeIn(table.entries, entry, boardOrder(table.tieBreak));
  const above = table.entries[place - 1];
  return {
    rowId: entry.id,
    rows: rowsOf(table, Math.max(0, place - 1), place + 2),
    gap: above
      ? {
          points: Math.round((above.points - entry.points) * 10) / 10,
          score:
            above.score === null || entry.score === null
              ? null
              : Number(Math.abs(above.score - entry.score).toPrecision(4)),
        }
      : null,
  };
}
