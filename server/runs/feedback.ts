import type { judgings } from '../../db/schema';
import type { DrawnLab } from '../labs/store-draws';
import type { Feedback } from '../protocol/runs';
import { gradeOn } from '../rules/results';
import type { Failure } from '../rules/verdicts';

export type Judging = Pick<typeof judgings.$inferSelect, 'verdict' | 'live' | 'error' | 'line' | 'output'>;

const WITHHELD: Record<Failure, string> = {
  'invalid-output': 'predict must return one finite number for each test row, of the kind that the metric takes.',
  error: 'Your code raised an error.',
  'time-limit': 'Your code ran out of time.',
  'memory-limit': 'Your code ran out of memory.',
};

/**
 * What may be told of a judging. On uploaded data that is the verdict and score alone: anything that the code chose,
 * even a line number, could carry held-out rows out to be looked up.
 */
export function feedbackOn(lab: DrawnLab, judging: Judging | null, asStaff = false): Feedback {
  const graded = judging && gradeOn('live', lab, { live: judging.live, final: null });
  const marks = { score: graded?.score ?? null, points: graded?.points ?? null, gold: graded?.gold ?? false };
  if (!judging) return { verdict: 'queued', ...marks };
  const { verdict, error, line, output } = judging;
  if (lab.spec.source === 'generated' || asStaff || verdict === 'system-error') {
    return { verdict, ...marks, ...(error && { error }), ...(line && { line }), ...(output && { output }) };
  }
  if (verdict === 'scored') return { verdict, ...marks };
  return {
    verdict,
    ...marks,
    error: `${WITHHELD[verdict]} On this lab's data a scored run shows no details: use Try to see them.`,
  };
}
