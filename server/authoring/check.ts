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
interface Outcome {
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

/** The version that holds the edit's files, which is added if the current one doesn't. */
async function versionOfEdit(
  tx: Queries,
  { labId, version }: { labId: string; version: number | null },
  now: number,
): Promise<{ id: string; number: number; isNew: boolean }> {
  const current = await currentVersion(tx, labId);
  if (version === current.number) return { ...current, isNew: false };
  const parsed = parseLab((await loadEdit(tx, labId)).files);
  if (!parsed.ok) throw new Error(`An edit that passed its check can't be read: ${parsed.message}`);
  if (parsed.lab.fingerprint === current.fingerprint) return { ...current, isNew: false };
  return { id: await addVersion(tx, labId, parsed.lab, now), number: current.number + 1, isNew: true };
}

interface Checked {
  labId: string;
  revision: number;
}

/** Makes an edit that has passed the version that people play. */
export const settleEdit: Chore<Checked & Required<Outcome> & { now: number }, void> = {
  name: 'settle an edit',
  run: (db, { labId, revision, report, passed, now }) =>
    db.transaction(async (tx) => {
      const [edit] = await tx
        .select({ labId: labEdits.labId, version: labEdits.version })
        .from(labEdits)
        .where(isRevision(labId, revision))
        .for('update');
      // A later save has a check of its own.
      if (!edit) return;
      const { drawId } = only(
        await tx.select({ drawId: labs.drawId }).from(labs).where(eq(labs.id, labId)).for('no key update'),
      );
      const version = await versionOfEdit(tx, edit, now);
      await tx.update(labEdits).set({ report, version: version.number, data: null }).where(eq(labEdits.labId, labId));
      if (!version.isNew && drawId) return;
      const drawn = { drawId: await addDraw.run(tx, { versionId: version.id, ...passed, now }), seed: passed.seed };
      await tx.update(labs).set(drawn).where(eq(labs.id, labId));
    }),
};

export async function recordOutcome(
  arena: Arena,
  { labId, revision }: Checked,
  { report, passed }: Outcome,
): Promise<void> {
  if (passed) {
    await offload(arena, settleEdit, { labId, revision, report, passed, now: arena.now() });
    arena.signals.send({ kind: 'labs' });
  } else {
    await arena.db.update(labEdits).set({ report }).where(isRevision(labId, revision));
  }
}

export const checkErrand: Errand<{ labId: string }, Answer> = {
  name: 'check an edit',
  async run(arena, sandbox, { labId }) {
    const { revision, seed, opened } = await offload(arena, openEdit, labId);
    const outcome = opened.ok
      ? await runCheck(sandbox, opened.lab, seed, opened.leaks)
      : { report: failedReport(opened.message) };
    await recordOutcome(arena, { labId, revision }, outcome);
    return ok();
  },
};

/** For after a save, which stands even if no judge can check it now: its author sees it unchecked, and checks again. */
export async function checkIfPossible(arena: Arena, labId: string): Promise<void> {
  await delegate(arena, checkErrand, { labId }).catch((error: unknown) =>
    arena.log.error({ err: error }, 'a check failed'),
  );
}
