import type { SetName } from '../rows';
import { groupBy, scramble } from './row-keys';

export const HELD_OUT_PERCENT = 30;
export const FEWEST_ROWS_FOR_A_FINAL_SET = 60;

/** Indexes of the records in each set, in the order that they are stored. */
export type Split = Record<SetName, number[]>;

/** Rows that must stay together. */
type Group = number[];

const inOrder = (groups: Group[]): number[] => groups.flat().sort((a, b) => a - b);

/**
 * The order depends on nothing but the rows' places, so the same file always gets the same split. That gives nothing
 * away: players see neither the places of held-out rows nor their order.
 */
function shuffle(groups: Group[], salt: number): Group[] {
  return groups.toSorted((a, b) => scramble(a[0]! + salt) - scramble(b[0]! + salt));
}

/** Takes about `share` of the rows of each stratum. What one stratum's rounding leaves over goes to the next. */
function take(
  groups: Group[],
  share: number,
  strata: Float64Array | null,
  salt: number,
): [taken: Group[], left: Group[]] {
  const [taken, left]: [Group[], Group[]] = [[], []];
  let owed = 0;
  for (const stratum of groupBy(shuffle(groups, salt), ([row]) => strata?.[row!]).values()) {
    owed += share * stratum.reduce((sum, group) => sum + group.length, 0);
    stratum.forEach((group, index) => {
      // The last group of a stratum stays, so that every class is in the training rows.
      const isTaken = owed >= group.length / 2 && index < stratum.length - 1;
      (isTaken ? taken : left).push(group);
      if (isTaken) owed -= group.length;
    });
  }
  return [taken, left];
}

/** A third of the held-out rows is live. Too few for a final set are all live. */
export function divideHeldOut(
  train: number[],
  heldOut: number[],
  keys: Float64Array,
  strata: Float64Array | null,
): Split {
  if (heldOut.length < FEWEST_ROWS_FOR_A_FINAL_SET) return { train, live: heldOut, final: [] };
  const [live, final] = take([...groupBy(heldOut, (row) => keys[row]).values()], 1 / 3, strata, 2 ** 24);
  return { train, live: inOrder(live), final: inOrder(final) };
}

/** Rows with equal keys stay on one side. With `strata`, each is held out in the same proportion. */
export function splitAtRandom(rows: number[], keys: Float64Array, share: number, strata: Float64Array | null): Split {
  const [heldOut, train] = take([...groupBy(rows, (row) => keys[row]).values()], share, strata, 1);
  return divideHeldOut(inOrder(train), inOrder(heldOut), keys, strata);
}

/** Holds out the latest rows. Rows of the same moment stay on one side, and so do duplicates, whose time is equal. */
export function splitByTime(rows: number[], keys: Float64Array, share: number, times: Float64Array): Split {
  const sorted = Float64Array.from(rows, (row) => times[row]!).sort();
  const wanted = sorted[Math.min(rows.length - 1, Math.round(rows.length * (1 - share)))]!;
  const cut = wanted > sorted[0]! ? wanted : (sorted.find((time) => time > wanted) ?? Infinity);
  const isEarly = (row: number): boolean => times[row]! < cut;
  return divideHeldOut(
    rows.filter(isEarly),
    rows.filter((row) => !isEarly(row)),
    keys,
    null,
  );
}

/** Equal shares of a numeric label's range of ranks, for stratifying a regression. */
export function quantileBands(labels: Float64Array, rows: number[]): Float64Array {
  const sorted = Float64Array.from(rows, (row) => labels[row]!).sort();
  const edges = [1, 2, 3, 4].map((fifth) => sorted[Math.floor((fifth * sorted.length) / 5)]!);
  return labels.map((label) => edges.filter((edge) => label >= edge).length);
}
