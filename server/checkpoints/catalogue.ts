import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { and, eq } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { checkpoints, members } from '../../db/schema';
import { isPresent } from '../accounts/membership';
import { packageRoot } from '../paths';
import { refuse } from '../rules/refusal';
import type { Account } from '../rules/roles';
import type { Definition } from './format';
import { parseCheckpoint } from './read';

export interface Checkpoint {
  /** A bundled checkpoint's slug, or the id of a class's own. */
  id: string;
  classId: string | null;
  source: string;
  definition: Definition;
  withdrawn: boolean;
}

export const NO_SUCH_CHECKPOINT = refuse('not-found', 'There is no such checkpoint.');

/** In the order of the course, which the number at the front of each name gives. */
export function bundledFiles(): { slug: string; file: string }[] {
  const folder = path.join(packageRoot, 'labs', 'checkpoints');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .map((name) => ({ slug: name.replace(/^\d+-|\.yaml$/g, ''), file: path.join(folder, name) }));
}

let bundled: Checkpoint[] | undefined;

/** Read when first wanted, so that start-up doesn't wait for them. */
export function bundledCheckpoints(): Checkpoint[] {
  return (bundled ??= bundledFiles().map(({ slug, file }) => {
    const parsed = parseCheckpoint(readFileSync(file));
    if (!parsed.ok) throw new Error(`The bundled checkpoint in ${file} is damaged: ${parsed.message}`);
    return { id: slug, classId: null, source: parsed.source, definition: parsed.definition, withdrawn: false };
  }));
}

/** The bundled checkpoints, then the class's own, withdrawn ones included. */
export async function checkpointsOf(db: Queries, classId: string): Promise<Checkpoint[]> {
  const own = await db
    .select()
    .from(checkpoints)
    .where(eq(checkpoints.classId, classId))
    .orderBy(checkpoints.createdAt);
  return [...bundledCheckpoints(), ...own];
}

/** The bundled checkpoints, then those that the account's classes offer. */
export async function checkpointsFor(db: Queries, account: Account | null): Promise<Omit<Checkpoint, 'source'>[]> {
  if (!account) return bundledCheckpoints();
  const { id, classId, definition, withdrawn } = checkpoints;
  const offered = and(eq(members.userId, account.id), isPresent, eq(withdrawn, false));
  const own = await db
    .select({ id, classId, definition, withdrawn })
    .from(checkpoints)
    .innerJoin(members, eq(members.classId, classId))
    .where(offered)
    .orderBy(checkpoints.createdAt);
  return [...bundledCheckpoints(), ...own];
}

export function countChecks(rounds: { checks: { optional: boolean }[] }[]): number {
  return rounds.flatMap(({ checks }) => checks).filter(({ optional }) => !optional).length;
}
