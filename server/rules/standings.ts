import type { MetricName } from './metrics';
import { compareScores } from './points';
import type { Result } from './results';

/** How many rows of a board are sent. */
export const LEADING_ROWS = 20;

/** What places an entrant. */
export interface Standing {
  id: string;
  points: number;
  /** Null on a board of several labs. */
  score: number | null;
  golds: number;
  time: number;
}

/** A one-lab board breaks ties by that lab's metric; `null` is a board of several labs, which uses golds. */
export type TieBreak = MetricName | null;

/** The one comparator: negative when `a` ranks above `b`, zero when they share a rank. */
export function compareStandings(tieBreak: TieBreak, a: Omit<Standing, 'id'>, b: Omit<Standing, 'id'>): number {
  const byQuality =
    tieBreak === null
      ? b.golds - a.golds
      : a.score === null || b.score === null
        ? Number(a.score === null) - Number(b.score === null)
        : compareScores(tieBreak, a.score, b.score);
  return b.points - a.points || byQuality || a.time - b.time;
}

/** Rows that share a rank still need an order that every node agrees on. */
export function boardOrder(tieBreak: TieBreak): (a: Standing, b: Standing) => number {
  return (a, b) => compareStandings(tieBreak, a, b) || Number(a.id > b.id) - Number(a.id < b.id);
}

/** Adds up an entrant's results. Their time is when the last of their points was won. */
export function standingOf(
  id: string,
  tieBreak: TieBreak,
  results: { points: number; score: number | null; gold: boolean; time: number }[],
): Standing {
  const paying = results.filter(({ points }) => points > 0);
  return {
    id,
    points: results.reduce((tenths, { points }) => tenths + Math.round(points * 10), 0) / 10,
    score: tieBreak === null ? null : (results[0]?.score ?? null),
    golds: results.filter(({ gold }) => gold).length,
    time:
      paying.length > 0
        ? Math.max(...paying.map(({ time }) => time))
        : Math.min(Number.MAX_VALUE, ...results.map(({ time }) => time)),
  };
}

/** Where `standing` is, or would go, in a list sorted by `compare`. */
export function placeIn<T>(sorted: T[], standing: T, compare: (a: T, b: T) => number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compare(sorted[middle] as T, standing) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** One more than the number of entrants who did better. */
export function rankIn(sorted: Standing[], tieBreak: TieBreak, standing: Standing): number {
  return 1 + placeIn(sorted, standing, (a, b) => compareStandings(tieBreak, a, b));
}

export function rankingRule(tieBreak: TieBreak, time: 'first' | 'share'): string {
  const quality = tieBreak === null ? 'the number of golds' : 'the score';
  const last = time === 'first' ? 'who got there first' : 'the share of their own time that they used';
  return `Ranked by points, then by ${quality}, then by ${last}. Entrants who are still level share a rank.`;
}

/** The best of one player's runs of a lab, by the board's own order. */
export function bestResult<R extends Pick<Result, 'points' | 'score' | 'gold' | 'time'>>(
  metric: MetricName,
  results: R[],
): R | undefined {
  return results.toSorted((a, b) =>
    compareStandings(metric, standingOf('', metric, [a]), standingOf('', metric, [b])),
  )[0];
}
