import { METRICS, type MetricName } from './metrics';

/** What a lab asks for and pays. */
export interface Marks {
  metric: MetricName;
  target: number;
  gold?: number | undefined;
  points: number;
}

/** Scores are shown and compared to four significant digits; three where there is no final set to keep them honest. */
export function roundScore(score: number, hasFinalSet = true): number {
  const rounded = Number(score.toPrecision(hasFinalSet ? 4 : 3));
  return Number.isFinite(rounded) ? rounded : score;
}

/** Negative when `a` is the better score. */
export function compareScores(metric: MetricName, a: number, b: number): number {
  if (a === b) return 0;
  return a > b === METRICS[metric].higherIsBetter ? -1 : 1;
}

export function reaches(metric: MetricName, score: number, mark: number): boolean {
  return compareScores(metric, score, mark) <= 0;
}

/** Points grow in a line from the baseline to the target, rounded down to 0.1, so only the target pays in full. */
export function pointsFor(marks: Marks, baseline: number, score: number): number {
  if (reaches(marks.metric, score, marks.target)) return marks.points;
  if (compareScores(marks.metric, score, baseline) >= 0) return 0;
  const fullTenths = Math.round(marks.points * 10);
  const progress = (score - baseline) / (marks.target - baseline);
  // The allowance keeps an exact tenth, such as half of 25, from being rounded down by binary arithmetic.
  return Math.min(Math.floor(fullTenths * progress + 1e-9), fullTenths - 1) / 10;
}

export interface Grade {
  score: number;
  points: number;
  gold: boolean;
}

/** A raw score as players see it. Points follow the shown figures, so a score that reads as the target pays in full. */
export function grade(marks: Marks, baseline: number, rawScore: number, hasFinalSet = true): Grade {
  const score = roundScore(rawScore, hasFinalSet);
  return {
    score,
    points: pointsFor(marks, roundScore(baseline, hasFinalSet), score),
    gold: marks.gold !== undefined && reaches(marks.metric, score, marks.gold),
  };
}
