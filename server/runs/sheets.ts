import { and, eq, sql } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { judgings, runs, submissions } from '../../db/schema';
import type { Attempt } from '../rules/results';
import type { Run } from './context';

/** Joins a submission to the judging that counts: the one on its run's draw. */
export const countingJudging = and(eq(judgings.submissionId, submissions.id), eq(judgings.drawId, runs.drawId));

export const inOrderOfReceipt = [submissions.receivedAt, submissions.revision];

export interface SheetAttempt extends Attempt {
  /** The line of the error that names its kind: the first in JavaScript, the last in Python. */
  failure: string | null;
}

type Sheeted = Pick<Run, 'id' | 'pickedId' | 'tournamentId'>;

export type RunSheet<R extends Sheeted = Run> = R & { attempts: SheetAttempt[] };

/** What breaks ties: the share of one's own time in a tournament, and who was first in the open arena. */
export function tieTime(run: Sheeted, submission: { receivedAt: number; usedShare: number }): number {
  return run.tournamentId ? submission.usedShare : submission.receivedAt;
}

/** The score sheets of the given runs: no code and no output. With `drawId`, as they would be on that draw. */
export async function withAttempts<R extends Sheeted>(
  db: Queries,
  found: R[],
  drawId?: string,
): Promise<RunSheet<R>[]> {
  const sheets = new Map(found.map((run) => [run.id, { ...run, attempts: [] as SheetAttempt[] }]));
  if (found.length === 0) return [];
  const rows = await db
    .select({
      id: submissions.id,
      runId: submissions.runId,
      receivedAt: submissions.receivedAt,
      usedShare: submissions.usedShare,
      verdict: judgings.verdict,
      live: judgings.live,
      final: judgings.final,
      failure: sql<string | null>`left(case when ${submissions.language} = 'javascript'
        then split_part(${judgings.error}, chr(10), 1)
        else substring(right(${judgings.error}, 2000) from '([^\n]+)\n*$') end, 200)`,
    })
    .from(submissions)
    .innerJoin(runs, eq(runs.id, submissions.runId))
    .leftJoin(
      judgings,
      drawId ? and(eq(judgings.submissionId, submissions.id), eq(judgings.drawId, drawId)) : countingJudging,
    )
    .where(sql`${submissions.runId} = any(${sql.param([...sheets.keys()])}::uuid[])`)
    .orderBy(...inOrderOfReceipt);
  for (const { runId, usedShare, verdict, ...row } of rows) {
    const sheet = sheets.get(runId);
    sheet?.attempts.push({ ...row, verdict: verdict ?? 'queued', time: tieTime(sheet, { ...row, usedShare }) });
  }
  return [...sheets.values()];
}
