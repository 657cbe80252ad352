import { sql } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import type { Language } from '../rules/verdicts';

/** One task a language, so that a worker takes only what it can run. */
export function judgeTask(language: Language): string {
  return `judge-${language}`;
}

export interface JudgeJob {
  submissionId: string;
  drawId: string;
}

export function jobKey({ submissionId, drawId }: JudgeJob): string {
  return `${submissionId}:${drawId}`;
}

/** Queues submissions to be judged on a draw, unless they already are queued at least that urgently. */
export async function enqueueJudgings(
  tx: Queries,
  drawId: string,
  waiting: { submissionId: string; language: Language }[],
  priority = 0,
): Promise<void> {
  const jobs = waiting.map(({ submissionId, language }) => {
    const payload: JudgeJob = { submissionId, drawId };
    return { identifier: judgeTask(language), payload, job_key: jobKey(payload), priority };
  });
  await tx.execute(sql`
    select count(*) from graphile_worker.add_jobs(array(
      select spec from json_populate_recordset(null::graphile_worker.job_spec, ${JSON.stringify(jobs)}::json) spec
      where spec.job_key not in (select key from graphile_worker.jobs where key is not null and priority <= ${priority})))`);
}
