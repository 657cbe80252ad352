import { formatScore } from '@/app/_ui/format';
import type { Heading, TournamentLabView } from '@/server/protocol/tournament-views';
import { METRICS } from '@/server/rules/metrics';

export function countingLabs({ labs }: Heading): TournamentLabView[] {
  return labs.filter(({ voided }) => !voided);
}

/** Summed in tenths, as standings are, so that a full score equals it exactly. */
export function fullPoints(heading: Heading): number {
  return countingLabs(heading).reduce((tenths, { points }) => tenths + Math.round(points * 10), 0) / 10;
}

/** "MSE ≤ 8". */
export function targetOf({ metric, target }: TournamentLabView): string {
  const { label, higherIsBetter } = METRICS[metric];
  return `${label} ${higherIsBetter ? '≥' : '≤'} ${formatScore(target)}`;
}
