import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { runs } from '../../db/schema';
import type { Arena } from '../arena';
import type { SignedIn } from '../command';
import { drawnLab } from '../labs/store-draws';
import type { RunView } from '../protocol/runs';
import { clock } from '../rules/clock';
import type { Grade } from '../rules/points';
import { ok, refuse, type Answer } from '../rules/refusal';
import { attendToRun } from './close';
import { announceRun, ownRun, timingOf } from './context';
import { withAttempts } from './sheets';
import { viewRun } from './view';

const PATIENCE_MS = 120_000;

export async function pickSubmission(
  arena: Arena,
  { account, receivedAt }: SignedIn,
  { runId, submissionId }: { runId: string; submissionId: string | null },
): Promise<Answer> {
  const context = await ownRun(arena, account, runId);
  if (!context.ok) return context;
  const tooLate = refuse('closed', "This run has ended, so the submission that counts can't be changed.");
  if (clock(timingOf(context), receivedAt).phase === 'over') return tooLate;
  const [sheet] = await withAttempts(arena.db, [context.run]);
  if (
    submissionId !== null &&
    !sheet?.attempts.some(({ id, verdict }) => id === submissionId && verdict === 'scored')
  ) {
    return refuse('bad-input', 'Only a scored submission of this run can be picked.');
  }
  const picked = await arena.db
    .update(runs)
    .set({ pickedId: submissionId })
    .where(and(eq(runs.id, runId), isNull(runs.closedAt)))
    .returning({ id: runs.id });
  if (picked.length === 0) return tooLate;
  announceRun(arena, context, (await drawnLab(arena, context.run.drawId)).slug);
  return ok();
}

export async function finishRun(
  arena: Arena,
  { account, receivedAt }: SignedIn,
  { runId }: { runId: string },
): Promise<Answer<{ final: Grade | null; run: RunView }>> {
  let context = await ownRun(arena, account, runId);
  if (!context.ok) return context;
  if (clock(timingOf(context), receivedAt).phase !== 'over') {
    // The new revision makes a submission that is on its way look at the clock again.
    await arena.db
      .update(runs)
      .set({ finishedAt: receivedAt + 1, checkAt: receivedAt, revision: sql`${runs.revision} + 1` })
      .where(and(eq(runs.id, runId), isNull(runs.finishedAt)));
  }
  for (let waitMs = 1; context.run.checkAt !== null; waitMs = Math.min(waitMs * 4, 250)) {
    if (arena.now() - receivedAt > PATIENCE_MS)
      return refuse('busy', 'The run has ended, but is still being judged. Ask again later.');
    await sleep(waitMs);
    await attendToRun(arena, context.run);
    context = await ownRun(arena, account, runId);
    if (!context.ok) return context;
  }
  const run = await viewRun(arena, context);
  return ok({ final: run.final, run });
}
