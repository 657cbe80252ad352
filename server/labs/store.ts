import { randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { eq, isNull, and } from 'drizzle-orm';
import { only, type Queries } from '../../db/client';
import { labs, labVersions } from '../../db/schema';
import type { Lab, LabFiles } from './types';

export type LabRow = typeof labs.$inferSelect;

export function newSeed(): string {
  return randomBytes(24).toString('hex');
}

/** Makes `lab` the current version. Runs and tournaments keep the version that they have. Call it in a transaction. */
export async function addVersion(
  tx: Queries,
  labId: string,
  { files, fingerprint, ...definition }: Lab,
  now: number,
): Promise<string> {
  const { version } = only(
    await tx.select({ version: labs.version }).from(labs).where(eq(labs.id, labId)).for('no key update'),
  );
  const packed = await promisify(gzip)(JSON.stringify(files), { level: 1 });
  await tx
    .update(labs)
    .set({ version: version + 1, drawId: null })
    .where(eq(labs.id, labId));
  return only(
    await tx
      .insert(labVersions)
      .values({ labId, number: version + 1, fingerprint, definition, files: packed, createdAt: now })
      .returning({ id: labVersions.id }),
  ).id;
}

/** Stores a lab with its first version, or returns null if the slug is taken. Call it in a transaction. */
export async function addLab(
  tx: Queries,
  row: Pick<LabRow, 'slug' | 'authorId' | 'visibility'>,
  lab: Lab,
  now: number,
): Promise<{ labId: string; versionId: string } | null> {
  const [added] = await tx
    .insert(labs)
    .values({ ...row, version: 0, seed: newSeed() })
    .onConflictDoNothing()
    .returning({ id: labs.id });
  return added ? { labId: added.id, versionId: await addVersion(tx, added.id, lab, now) } : null;
}

export async function loadVersion(db: Queries, versionId: string): Promise<Lab> {
  const { definition, fingerprint, files } = only(
    await db.select().from(labVersions).where(eq(labVersions.id, versionId)),
  );
  return { ...definition, fingerprint, files: JSON.parse((await promisify(gunzip)(files)).toString()) as LabFiles };
}

export const isCurrentVersion = and(eq(labVersions.labId, labs.id), eq(labVersions.number, labs.version));
export const isBundled = isNull(labs.authorId);
