import { randomBytes } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { and, eq, sql } from 'drizzle-orm';
import { only, type Queries } from '../../db/client';
import { labEdits, labs, labVersions } from '../../db/schema';
import { addLab, isCurrentVersion, loadVersion } from '../labs/store';
import type { Lab, LabFiles } from '../labs/types';
import { ok, refuse, type Answer } from '../rules/refusal';

type EditRow = typeof labEdits.$inferSelect;

export function textsOf({ 'data.csv': _data, ...texts }: LabFiles): LabFiles {
  return texts;
}

export async function currentVersion(
  db: Queries,
  labId: string,
): Promise<{ id: string; number: number; fingerprint: string }> {
  const { id, number, fingerprint } = labVersions;
  return only(
    await db
      .select({ id, number, fingerprint })
      .from(labs)
      .innerJoin(labVersions, isCurrentVersion)
      .where(eq(labs.id, labId)),
  );
}

/** The version that people play. Slow for a large lab, so it is for chores. */
export async function loadPlayed(db: Queries, labId: string): Promise<Lab & { version: number }> {
  const { id, number } = await currentVersion(db, labId);
  return { ...(await loadVersion(db, id)), version: number };
}

/** The folder as its author last saved it. Slow for a large lab, so it is for chores. */
export async function loadEdit(db: Queries, labId: string): Promise<{ files: LabFiles; revision: number }> {
  const [edit] = await db.select().from(labEdits).where(eq(labEdits.labId, labId));
  if (!edit) return { files: (await loadPlayed(db, labId)).files, revision: 0 };
  const data = edit.data ? gunzipSync(edit.data).toString() : (await loadPlayed(db, labId)).files['data.csv'];
  return { files: data === undefined ? edit.texts : { ...edit.texts, 'data.csv': data }, revision: edit.revision };
}

export function isRevision(labId: string, revision: number): ReturnType<typeof and> {
  return and(eq(labEdits.labId, labId), eq(labEdits.revision, revision));
}

export const STALE = refuse(
  'conflict',
  'This lab was saved elsewhere since you opened it. Reload the page to see that, and save again.',
);

/** Saves the next revision, as yet unchecked, unless somebody saved one first. */
export async function reviseEdit(
  db: Queries,
  labId: string,
  revision: number,
  changes: Partial<EditRow>,
): Promise<Answer> {
  const saved = await db
    .update(labEdits)
    .set({ version: null, report: null, ...changes, revision: sql`${labEdits.revision} + 1` })
    .where(isRevision(labId, revision))
    .returning({ labId: labEdits.labId });
  return saved.length > 0 ? ok() : STALE;
}

function slugOf(title: string): string {
  const plain = title.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (
    plain
      .replace(/[^a-z0-9]+/g, '-')
      .slice(0, 60)
      .replace(/^-|-$/g, '') || 'lab'
  );
}

/** Stores a new private lab under a free slug. Call it in a transaction. */
export async function addOwnLab(
  tx: Queries,
  authorId: string,
  lab: Lab,
  now: number,
  imported: Partial<Pick<EditRow, 'choices' | 'notes'>> = {},
): Promise<{ labId: string; slug: string; revision: number }> {
  const base = slugOf(lab.spec.title);
  for (let slug = base; ; slug = `${base}-${randomBytes(2).toString('hex')}`) {
    const added = await addLab(tx, { slug, authorId, visibility: 'private' }, lab, now);
    if (!added) continue;
    const { labId } = added;
    const { revision } = only(
      await tx
        .insert(labEdits)
        .values({ labId, version: 1, texts: textsOf(lab.files), ...imported })
        .returning({ revision: labEdits.revision }),
    );
    return { labId, slug, revision };
  }
}
