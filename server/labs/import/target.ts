import { METRICS, type MetricName } from '../../rules/metrics';
import { roundScore } from '../../rules/points';
import type { Scores } from '../types';

/** The share of the way back to the baseline that a target allows, so that a sound solution needn't be the reference. */
const SLACK = 0.05;

/** How far the reference's worse set is ahead of the starter's better one, with higher always better. */
function standing(
  metric: MetricName,
  baseline: Scores,
  reference: Scores,
): { reached: number; floor: number; sign: number } {
  const sign = METRICS[metric].higherIsBetter ? 1 : -1;
  const signed = ({ live, final }: Scores): number[] =>
    [live, final ?? live].map((score) => sign * roundScore(score, final !== null));
  return { reached: Math.min(...signed(reference)), floor: Math.max(...signed(baseline)), sign };
}

export function leadOver(metric: MetricName, baseline: Scores, reference: Scores): number {
  const { reached, floor } = standing(metric, baseline, reference);
  return reached - floor;
}

/** A round figure that the reference reaches and the starter misses on both sets, or null if there is none. */
export function targetBetween(metric: MetricName, baseline: Scores, reference: Scores): number | null {
  const { reached, floor, sign } = standing(metric, baseline, reference);
  if (reached <= floor) return null;
  // An error may be a tiny share of the baseline's, and then the slack is measured against the error itself.
  const room = sign < 0 ? Math.min(reached - floor, Math.max(-2 * reached, 1e-6 * -floor)) : reached - floor;
  const eased = reached - SLACK * room;
  for (let digits = 2; digits <= 4; digits++) {
    const unit = 10 ** (Math.floor(Math.log10(Math.abs(eased) || 1)) - digits + 1);
    const round = Number((Math.floor(eased / unit) * unit).toPrecision(digits));
    if (round >= eased - SLACK * room && round <= reached) return sign * round + 0;
  }
  return sign * reached + 0;
}
