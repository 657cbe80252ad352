import type { Marks } from '@/server/rules/points';

export const STOPS = { baseline: 8, target: 62, gold: 86 };

/**
 * Where a score sits on the scale, in percent, with better always to the right. Gold is often a hair beyond the
 * target in absolute terms, so each stretch is linear by itself, and scores past either end close in on the edge.
 */
export function placeOnScale(marks: Pick<Marks, 'target' | 'gold'>, baseline: number, score: number): number {
  const { target, gold } = marks;
  const between = (from: number, to: number, share: number): number => from + (to - from) * share;
  const towards = (from: number, edge: number, beyond: number): number => between(from, edge, 1 - 1 / (1 + beyond));

  const progress = (score - baseline) / (target - baseline);
  if (!(progress >= 0)) return towards(STOPS.baseline, 1, -progress || 0);
  if (progress <= 1) return between(STOPS.baseline, STOPS.target, progress);
  if (gold === undefined || gold === target) return towards(STOPS.target, 99, (progress - 1) * 8);
  const toGold = (score - target) / (gold - target);
  return toGold <= 1 ? between(STOPS.target, STOPS.gold, toGold) : towards(STOPS.gold, 99, (toGold - 1) * 8);
}
