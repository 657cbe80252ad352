import { compareScores, grade, roundScore, type Grade, type Marks } from './points';
import type { Verdict } from './verdicts';

/** A submission with its judging, as far as standings care. */
export interface Attempt {
  id: string;
  receivedAt: number;
  /** What breaks ties: the share of the allowance used in a tournament, the time of receipt in the open arena. */
  time: number;
  verdict: Verdict;
  live: number | null;
  final: number | null;
}

/** How one draw is marked. */
export interface Scale {
  marks: Marks;
  baseline: { live: number; final: number | null };
}

/** A run's score sheet. */
export interface Sheet {
  /** In order of receipt. */
  attempts: Attempt[];
  pickedId: string | null;
}

export interface Result extends Grade {
  submissionId: string;
  time: number;
}

export type RowSet = 'live' | 'final';

/** Where there is no final set, the live rows stand in for it. */
export function gradeOn(rows: RowSet, { marks, baseline }: Scale, scores: Pick<Attempt, RowSet>): Grade | null {
  if (scores.live === null) return null;
  if (rows === 'final' && scores.final !== null && baseline.final !== null) {
    return grade(marks, baseline.final, scores.final);
  }
  return grade(marks, baseline.live, scores.live, baseline.final !== null);
}

/**
 * The submission that counts is the picked one, or else the best on live rows. Among equals the latest code counts,
 * with the earliest time.
 */
export function resultOf(rows: RowSet, scale: Scale, { attempts, pickedId }: Sheet): Result | null {
  const scored = attempts.flatMap((attempt) =>
    attempt.live === null ? [] : [{ attempt, score: roundScore(attempt.live, scale.baseline.final !== null) }],
  );
  if (scored.length === 0) return null;
  const counting =
    scored.find(({ attempt }) => attempt.id === pickedId) ??
    scored.reduce((best, next) => (compareScores(scale.marks.metric, next.score, best.score) <= 0 ? next : best));
  const first = scored.find(({ score }) => score === counting.score) ?? counting;
  const graded = gradeOn(rows, scale, counting.attempt);
  return graded && { ...graded, submissionId: counting.attempt.id, time: first.attempt.time };
}

/** A fault of ours never uses an attempt. */
export function attemptsUsed(attempts: Pick<Attempt, 'verdict'>[]): number {
  return attempts.filter(({ verdict }) => verdict !== 'system-error').length;
}

export function pendingCount(attempts: Pick<Attempt, 'verdict'>[]): number {
  return attempts.filter(({ verdict }) => verdict === 'queued').length;
}
