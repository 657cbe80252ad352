import { eq } from 'drizzle-orm';
import { only } from '../../db/client';
import { judgings, runs, submissions } from '../../db/schema';
import type { Arena } from '../arena';
import type { SignedIn } from '../command';
import { drawnLab, type DrawnLab } from '../labs/store-draws';
import type { RunView, SubmissionView } from '../protocol/runs';
import { clock } from '../rules/clock';
import { LIMITS } from '../rules/limits';
import type { Grade } from '../rules/points';
import { ok, refuse, type Answer } from '../rules/refusal';
import { attemptsUsed, resultOf, type Attempt, type Result } from '../rules/results';
import { readableRun, timingOf, type RunContext, type Tournament } from './context';
import { feedbackOn } from './feedback';
import { countingJudging, inOrderOfReceipt, tieTime } from './sheets';

export function submissionCap(lab: DrawnLab, tournament: Tournament | null): number {
  if (!tournament) return LIMITS.submissionsPerRun;
  return Math.min(tournament.submissionCap, lab.baseline.final === null ? LIMITS.submissionsWithoutFinalSet : Infinity);
}

/** Whether its entrant may know the final score. */
export function isPublished({ run, tournament }: Pick<RunContext, 'run' | 'tournament'>): boolean {
  return run.checkAt === null && (!tournament || tournament.publishedAt !== null);
}

export function gradeOf(result: Result | null): Grade | null {
  return result && { score: result.score, points: result.points, gold: result.gold };
}

async function history(
  arena: Arena,
  context: RunContext,
  lab: DrawnLab,
  asStaff: boolean,
): Promise<{ view: SubmissionView; attempt: Attempt }[]> {
  const { id, key, language, note, receivedAt, usedShare } = submissions;
  const { verdict, live, final, error, line, output } = judgings;
  const rows = await arena.db
    .select({
      submission: { id, key, language, note, receivedAt, usedShare },
      judging: { verdict, live, final, error, line, output },
    })
    .from(submissions)
    .innerJoin(runs, eq(runs.id, submissions.runId))
    .leftJoin(judgings, countingJudging)
    .where(eq(submissions.runId, context.run.id))
    .orderBy(...inOrderOfReceipt);
  return rows.map(({ submission, judging }, index) => ({
    view: { ...submission, number: index + 1, ...feedbackOn(lab, judging, asStaff) },
    attempt: {
      ...submission,
      time: tieTime(context.run, submission),
      verdict: judging?.verdict ?? 'queued',
      live: judging?.live ?? null,
      final: judging?.final ?? null,
    },
  }));
}

export async function viewRun(arena: Arena, context: RunContext, asStaff = false): Promise<RunView> {
  const { run, tournament } = context;
  const lab = await drawnLab(arena, run.drawId);
  const entries = await history(arena, context, lab, asStaff);
  const sheet = { attempts: entries.map(({ attempt }) => attempt), pickedId: run.pickedId };
  const live = resultOf('live', lab, sheet);
  const published = isPublished(context);
  const { phase, remainingMs, allowanceMs } = clock(timingOf(context), arena.now());
  return {
    id: run.id,
    lab: lab.slug,
    tournament: run.tournamentId,
    phase,
    startedAt: run.startedAt,
    remainingMs,
    allowanceMs,
    submissionsLeft: Math.max(0, submissionCap(lab, tournament) - attemptsUsed(sheet.attempts)),
    submissions: entries.map(({ view }) => (view.number === entries.length ? view : { ...view, output: undefined })),
    pickedId: run.pickedId,
    countingId: live?.submissionId ?? null,
    settled: run.checkAt === null,
    published,
    live: gradeOf(live),
    final: published && lab.baseline.final !== null ? gradeOf(resultOf('final', lab, sheet)) : null,
  };
}

export async function getRun(
  arena: Arena,
  { account }: SignedIn,
  { runId }: { runId: string },
): Promise<Answer<{ run: RunView }>> {
  const context = await readableRun(arena, account, runId);
  return context.ok ? ok({ run: await viewRun(arena, context, context.asStaff) }) : context;
}

export type ReadableSubmission = RunContext & { asStaff: boolean; submission: typeof submissions.$inferSelect };

/** A submission may be read by whoever may read its run. */
export async function readableSubmission(
  arena: Arena,
  { account }: SignedIn,
  submissionId: string,
): Promise<Answer<ReadableSubmission>> {
  const [submission] = await arena.db.select().from(submissions).where(eq(submissions.id, submissionId));
  const context = submission && (await readableRun(arena, account, submission.runId));
  return submission && context?.ok ? { ...context, submission } : refuse('not-found', 'You have no such submission.');
}

export async function getSubmission(
  arena: Arena,
  caller: SignedIn,
  { submissionId }: { submissionId: string },
): Promise<Answer<{ submission: SubmissionView & { runId: string; code: string } }>> {
  const found = await readableSubmission(arena, caller, submissionId);
  if (!found.ok) return found;
  const entries = await history(arena, found, await drawnLab(arena, found.run.drawId), found.asStaff);
  const { view } = only(entries.filter(({ attempt }) => attempt.id === submissionId));
  return ok({ submission: { ...view, runId: found.run.id, code: found.submission.code } });
}
