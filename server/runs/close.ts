import { and, eq, lte, ne, or, isNull } from 'drizzle-orm';
import { only, type Queries } from '../../db/client';
import { entrantMembers, judgings, runs, submissions } from '../../db/schema';
import type { Arena } from '../arena';
import { drawnLab, type DrawnLab } from '../labs/store-draws';
import { clock, GRACE_MS, type Clock } from '../rules/clock';
import { attemptsUsed, pendingCount, resultOf } from '../rules/results';
import { announceRun, loadContext, timingOf, type Run, type RunContext } from './context';
import { findDrafts } from './drafts';
import { enqueueJudgings } from './jobs';
import { countingJudging, withAttempts, type RunSheet } from './sheets';
import { submissionCap } from './view';

/** How soon to look again at a run that has ended with submissions still to be judged. */
const PENDING_GAP_MS = 200;

/** Whose drafts count. Removal from the class can be undone, as can disqualification, so neither loses an entrant's. */
async function drafters(tx: Queries, { entrant, userIds }: RunContext): Promise<string[]> {
  if (!entrant || userIds.length > 0) return userIds;
  const removed = await tx.select().from(entrantMembers).where(eq(entrantMembers.entrantId, entrant.id));
  return removed.map(({ userId }) => userId);
}

/** Submits the draft edited last if it is new, isn't the starter, and an attempt is left. Says whether it did. */
async function submitLastDraft(
  tx: Queries,
  context: RunContext,
  lab: DrawnLab,
  sheet: RunSheet,
  time: Clock,
): Promise<boolean> {
  const { run, tournament } = context;
  if (run.finishedAt !== null) return false;
  if (attemptsUsed(sheet.attempts) >= submissionCap(lab, tournament)) return false;
  const [draft] = await findDrafts(tx, await drafters(tx, context), run.labId, run.tournamentId);
  if (!draft || draft.editedAt < run.startedAt || !lab.spec.languages.includes(draft.language)) return false;
  const { userId, language, code } = draft;
  const judged = await tx
    .select({ code: submissions.code })
    .from(submissions)
    .innerJoin(runs, eq(runs.id, submissions.runId))
    .leftJoin(judgings, countingJudging)
    .where(and(eq(submissions.runId, run.id), or(isNull(judgings.verdict), ne(judgings.verdict, 'system-error'))));
  const known = ['', lab.starter[language] ?? '', ...judged.map((submission) => submission.code)];
  if (known.some((old) => old.trim() === code.trim())) return false;
  const { id } = only(
    await tx
      .insert(submissions)
      .values({
        runId: run.id,
        userId,
        revision: run.revision + 1,
        language,
        code,
        note: '',
        receivedAt: time.deadline,
        usedShare: time.usedShare,
      })
      .returning({ id: submissions.id }),
  );
  await enqueueJudgings(tx, run.drawId, [{ submissionId: id, language }]);
  return true;
}

/** What becomes of a run that needs attention: nothing yet, closing, or settling. */
async function nextState(tx: Queries, context: RunContext, lab: DrawnLab, now: number): Promise<Partial<Run>> {
  const { run } = context;
  const time = clock(timingOf(context), now);
  if (time.phase !== 'over' || time.accepting)
    return { checkAt: time.deadline + GRACE_MS + 1, ...(time.phase !== 'over' && { closedAt: null }) };
  const sheet = only(await withAttempts(tx, [run]));
  const collected = run.closedAt === null && (await submitLastDraft(tx, context, lab, sheet, time));
  const closed = { closedAt: run.closedAt ?? now, revision: run.revision + 1 };
  if (collected || pendingCount(sheet.attempts) > 0) return { ...closed, checkAt: now + PENDING_GAP_MS };
  return { ...closed, checkAt: null, result: run.tournamentId ? null : resultOf('final', lab, sheet) };
}

/** Moves a run on if its time has come. Any node may call it, any number of times. */
export async function attendToRun(arena: Arena, { id, drawId }: Pick<Run, 'id' | 'drawId'>): Promise<void> {
  const lab = await drawnLab(arena, drawId);
  const changed = await arena.db.transaction(async (tx) => {
    await tx.select({ id: runs.id }).from(runs).where(eq(runs.id, id)).for('no key update');
    const context = await loadContext(arena, id, tx);
    if (!context || context.run.checkAt === null || context.run.drawId !== drawId) return null;
    const next = await nextState(tx, context, lab, arena.now());
    await tx.update(runs).set(next).where(eq(runs.id, id));
    const closedOrReopened =
      next.closedAt !== undefined && (next.closedAt === null) !== (context.run.closedAt === null);
    return next.checkAt === null || closedOrReopened ? context : null;
  });
  if (changed) announceRun(arena, changed, lab.slug);
}

/** Attends to every run that is due. The database says which those are, so a restart loses none. */
export async function attendToDueRuns(arena: Arena): Promise<void> {
  const due = await arena.db
    .select({ id: runs.id, drawId: runs.drawId })
    .from(runs)
    .where(lte(runs.checkAt, arena.now()))
    .orderBy(runs.checkAt)
    .limit(1_000);
  const queue = due.values();
  // A few at a time, leaving connections for the submissions that arrive at the same moment.
  await Promise.all(
    [1, 2].map(async () => {
      for (const run of queue) await attendToRun(arena, run);
    }),
  );
}
