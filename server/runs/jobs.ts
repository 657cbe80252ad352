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

export async function enqueueJudging(tx: Queries, language: Language, job: JudgeJob): Promise<void> {
  await tx.execute(
    sql`select graphile_worker.add_job(${judgeTask(language)}, ${JSON.stringify(job)}::json, job_key => ${jobKey(job)})`,
  );
}
