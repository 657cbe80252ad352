import { sql } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { BACKGROUND } from '../cluster/capacity';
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

/** Rebuilds the queue from the records, for a database that came without it. Returns how many jobs that made. */
export async function enqueueUnjudged(tx: Queries): Promise<number> {
  const groups = await tx.execute<{
    drawId: string;
    counts: boolean;
    waiting: { submissionId: string; language: Language }[];
  }>(sql`
    select wanted.id as "drawId", wanted.id = runs.draw_id as counts,
           json_agg(json_build_object('submissionId', submissions.id, 'language', language) order by received_at) as waiting
    from submissions join runs on runs.id = run_id left join tournament_labs using (tournament_id, lab_id),
         lateral (select runs.draw_id union select next_draw_id) wanted (id)
    where wanted.id is not null
      and not exists (select from judgings where submission_id = submissions.id and judgings.draw_id = wanted.id)
    group by 1, 2`);
  for (const { drawId, counts, waiting } of groups) await enqueueJudgings(tx, drawId, waiting, counts ? 0 : BACKGROUND);
  return groups.reduce((sum, { waiting }) => sum + waiting.length, 0);
}
