import type { ImportChoices } from '../../protocol/authoring';
import { SETS, type RowSets, type SetName } from '../rows';
import { fillGaps, median, type Series } from './encode';
import { groupBy, rowKeys } from './row-keys';
import type { Split } from './split';

/** The rows of the version that a corrected file replaces. */
export interface Earlier {
  /** Its features, then its label. */
  names: string[];
  /** What a corrected file is imported with, unless something else is chosen. */
  choices: ImportChoices;
  sets: RowSets;
  /** The set of each of its rows, in the order of data.csv, which is that of the file it came from. */
  order: SetName[];
}

/** A value that more rows than this share doesn't help to find one of them. */
const MOST_CANDIDATES = 8;

interface Pair {
  before: Float64Array;
  after: Float64Array;
}

/** The columns that both versions have, with the earlier rows in their file's order and gaps filled alike. */
function pairColumns(earlier: Earlier, columns: Series[]): Pair[] {
  const next = { train: 0, live: 0, final: 0 };
  const rows = earlier.order.map((set) => earlier.sets[set][next[set]++]!);
  return columns.flatMap(({ name, values }) => {
    const column = earlier.names.indexOf(name);
    if (column < 0) return [];
    const filler = (): number => median(Float64Array.from(earlier.sets.train, (row) => row[column]!));
    return {
      before: fillGaps(
        Float64Array.from(rows, (row) => row[column]!),
        filler,
      ),
      after: fillGaps(values, filler),
    };
  });
}

function differences(pairs: Pair[], old: number, row: number): number {
  let cells = 0;
  for (const { before, after } of pairs) if (before[old] !== after[row]) cells++;
  return cells;
}

/** Pairs each corrected row with the earlier row that it most resembles, if it resembles one far more than chance. */
function matchCorrected(pairs: Pair[], order: SetName[], rows: number[], origins: Map<number, number>): void {
  const claimed = new Set(origins.values());
  const free = [...order.keys()].filter((old) => !claimed.has(old));
  if (free.length === 0) return;
  const meanDifferences = (shift: number): number =>
    rows.reduce((sum, row, place) => sum + differences(pairs, (place + shift) % order.length, row), 0) / rows.length;
  const byChance = meanDifferences(Math.floor(order.length * 0.382));
  const isSameOrder = rows.length === order.length && meanDifferences(0) <= 0.6 * byChance;
  const indexes = pairs.map(({ before }) => groupBy(free, (old) => before[old]));

  rows.forEach((row, place) => {
    if (origins.has(row)) return;
    const candidates = new Set(isSameOrder && !claimed.has(place) ? [place] : []);
    pairs.forEach(({ after }, column) => {
      const sharing = indexes[column]!.get(after[row]) ?? [];
      if (sharing.length <= MOST_CANDIDATES) sharing.forEach((old) => candidates.add(old));
    });
    // In doubt a row counts as shown, so any likeness to a training row wins over an equal one to a held-out row.
    const cost = (old: number): number => differences(pairs, old, row) + (order[old] === 'train' ? 0 : 0.1);
    const best = [...candidates].reduce((leader, old) => (leader < 0 || cost(old) < cost(leader) ? old : leader), -1);
    if (best < 0 || claimed.has(best) || differences(pairs, best, row) > Math.max(1, Math.round(byChance) / 2)) return;
    origins.set(row, best);
    claimed.add(best);
  });
}

export interface KeptSplit {
  split: Split;
  /** Every row, in the earlier order, with new ones last. */
  order: number[];
  changes: { corrected: number; added: number; removed: number };
}

/**
 * Gives each row of a corrected file the set and the place that it had. A row is held out only if it is recognised as
 * one that was held out; every other row goes to training. So no row once shown is held out.
 */
export function keepSplit(earlier: Earlier, columns: Series[], rows: number[]): KeptSplit {
  const { order } = earlier;
  const pairs = pairColumns(earlier, columns);
  const oldKeys = rowKeys(
    pairs.map(({ before }) => before),
    order.length,
  );
  const newKeys = rowKeys(
    pairs.map(({ after }) => after),
    columns[0]!.values.length,
  );
  const waiting = groupBy([...order.keys()].reverse(), (old) => oldKeys[old]);
  const origins = new Map<number, number>();
  for (const row of pairs.length > 1 ? rows : []) {
    const old = waiting.get(newKeys[row])?.pop();
    if (old !== undefined) origins.set(row, old);
  }
  const unchanged = origins.size;
  if (pairs.length > 1) matchCorrected(pairs, order, rows, origins);

  const shown = new Set(oldKeys.filter((_, old) => order[old] === 'train'));
  const setOfKey = new Map([...order.keys()].map((old) => [oldKeys[old], order[old]!]));
  function setOf(row: number): SetName {
    const old = origins.get(row);
    if (old !== undefined && oldKeys[old] === newKeys[row]) return order[old]!;
    // A row that is new, or was corrected into a copy of another, joins its duplicates.
    if (shown.has(newKeys[row]!)) return 'train';
    return old === undefined ? (setOfKey.get(newKeys[row]) ?? 'train') : order[old]!;
  }
  const place = (row: number): number => origins.get(row) ?? order.length + row;
  const sorted = rows.toSorted((a, b) => place(a) - place(b));
  // A training row may have been corrected into a copy of a held-out one, whose label it would then show.
  const newlyShown = new Set(
    rows.filter((row) => setOf(row) === 'train' && !shown.has(newKeys[row]!)).map((row) => newKeys[row]),
  );
  const bySet = groupBy(sorted, (row) => (newlyShown.has(newKeys[row]) ? 'train' : setOf(row)));
  return {
    split: Object.fromEntries(SETS.map((set) => [set, bySet.get(set) ?? []])) as Split,
    order: sorted,
    changes: {
      corrected: origins.size - unchanged,
      added: rows.length - origins.size,
      removed: order.length - origins.size,
    },
  };
}
