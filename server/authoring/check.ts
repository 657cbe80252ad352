import { eq } from 'drizzle-orm';
import { only, type Queries } from '../../db/client';
import { labEdits, labs } from '../../db/schema';
import type { Arena } from '../arena';
import { offload, type Chore } from '../cluster/chores';
import { delegate, type Errand } from '../cluster/errands';
import { checkLab } from '../labs/check';
import { findLeaks, type Leak } from '../labs/import/leaks';
import { parseLab } from '../labs/read';
import { failedReport, reportCheck, type CheckReport } from '../labs/report';
import { addVersion } from '../labs/store';
import { addDraw, withRows } from '../labs/store-chores';
import type { Draw, Lab } from '../labs/types';
import { ok, type Answer } from '../rules/refusal';
import type { Sandbox } from '../sandbox/types';
import { currentVersion, isRevision, loadEdit } from './edits';

/** What a check found. It has a draw if it passed. */
export interface Outcome {
  report: CheckReport;
  passed?: { draw: Draw; seed: string };
}

export async function runCheck(sandbox: Sandbox, lab: Lab, seed: string, leaks: Leak[]): Promise<Outcome> {
  const checked = await checkLab(sandbox, lab, seed);
  const report = reportCheck(lab.spec, checked, leaks);
  return checked.ok && report.problems.length === 0
    ? { report, passed: { draw: checked.draw, seed: checked.seed } }
    : { report };
}

/** Records a check. If it passed, `lab` becomes the version that people play. Call it in a transaction. */
export async function recordOutcome(
  tx: Queries,
  labId: string,
  lab: Lab,
  { report, passed }: Outcome,
  now: number,
): Promise<void> {
  await tx.update(labEdits).set({ report }).where(eq(labEdits.labId, labId));
  if (!passed) return;
  const { drawId } = only(
    await tx.select({ drawId: labs.drawId }).from(labs).where(eq(labs.id, labId)).for('no key update'),
  );
  const current = await currentVersion(tx, labId);
  const isNew = current.fingerprint !== lab.fingerprint;
  const versionId = isNew ? await addVersion(tx, labId, lab, now) : current.id;
  await tx
    .update(labEdits)
    .set({ version: current.number + Number(isNew), data: null })
    .where(eq(labEdits.labId, labId));
  if (!isNew && drawId) return;
  const drawn = { drawId: await addDraw.run(tx, { versionId, ...passed, now }), seed: passed.seed };
  await tx.update(labs).set(drawn).where(eq(labs.id, labId));
}

export const openEdit: Chore<string, { revision: number; seed: string; opened: Answer<{ lab: Lab; leaks: Leak[] }> }> =
  {
    name: 'open an edit',
    async run(db, labId) {
      const { seed } = only(await db.select({ seed: labs.seed }).from(labs).where(eq(labs.id, labId)));
      const { files, revision } = await loadEdit(db, labId);
      const parsed = parseLab(files);
      const read = parsed.ok ? await withRows(parsed.lab, seed) : parsed;
      if (!read.ok) return { revision, seed, opened: read };
      const { lab } = read;
      return { revision, seed, opened: ok({ lab, leaks: lab.rows ? findLeaks(lab.spec, lab.rows.problem) : [] }) };
    },
  };

export const settleEdit: Chore<{ labId: string; revision: number; outcome: Outcome; now: number }, void> = {
  name: 'settle an edit',
  run: (db, { labId, revision, outcome, now }) =>
    db.transaction(async (tx) => {
      // A later save has a check of its own.
      const [isLatest] = await tx
        .select({ labId: labEdits.labId })
        .from(labEdits)
        .where(isRevision(labId, revision))
        .for('update');
      const parsed = isLatest && parseLab((await loadEdit(tx, labId)).files);
      if (parsed?.ok) await recordOutcome(tx, labId, parsed.lab, outcome, now);
    }),
};

export const checkErrand: Errand<{ labId: string }, Answer> = {
  name: 'check an edit',
  async run(arena, sandbox, { labId }) {
    const { revision, seed, opened } = await offload(arena, openEdit, labId);
    const outcome: Outcome = opened.ok
      ? await runCheck(sandbox, opened.lab, seed, opened.leaks)
      : { report: failedReport(opened.message) };
    if (outcome.passed) {
      await offload(arena, settleEdit, { labId, revision, outcome, now: arena.now() });
      arena.signals.send({ kind: 'labs' });
    } else {
      await arena.db.update(labEdits).set({ report: outcome.report }).where(isRevision(labId, revision));
    }
    return ok();
  },
};

/** For after a save, which stands even if no judge can check it now: its author sees it unchecked, and checks again. */
export async function checkIfPossible(arena: Arena, labId: string): Promise<void> {
  await delegate(arena, checkErrand, { labId }).catch((error: unknown) =>
    arena.log.error({ err: error }, 'a check failed'),
  );
}
