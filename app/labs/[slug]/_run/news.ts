import type { Feedback, RunView, SubmissionView } from '@/server/protocol/runs';

/** A receipt or a push about a submission. They arrive in any order, and before the run is fetched again. */
export interface News {
  runId: string;
  submissionId: string;
  running?: true;
  feedback?: Feedback;
}

export type ShownSubmission = Feedback &
  Pick<SubmissionView, 'id' | 'number'> &
  Partial<SubmissionView> & { running?: true };

const QUEUED: Feedback = { verdict: 'queued', score: null, points: null, gold: false };

/** A run's submissions with the news applied. A verdict in the run itself wins, since it may be from a rejudge. */
export function withNews(run: RunView | null, news: News[]): ShownSubmission[] {
  const shown = new Map<string, ShownSubmission>(run?.submissions.map((submission) => [submission.id, submission]));
  for (const { runId, submissionId: id, running, feedback } of news) {
    if (runId !== run?.id) continue;
    const known = shown.get(id) ?? { ...QUEUED, id, number: shown.size + 1 };
    if (known.verdict === 'queued') shown.set(id, { ...known, ...(running && { running }), ...feedback });
  }
  return [...shown.values()];
}
