import { and, eq, or } from 'drizzle-orm';
import type { Database } from '../../db/client';
import { labs } from '../../db/schema';
import type { Arena } from '../arena';
import { offload, type Chore } from '../cluster/chores';
import type { SignedIn } from '../command';
import { unzipLab, zipLab } from '../labs/archive';
import { setFields } from '../labs/import/folder';
import { parseLab } from '../labs/read';
import { isBundled, type LabRow } from '../labs/store';
import { withRows } from '../labs/store-chores';
import type { Lab } from '../labs/types';
import type { Download } from '../protocol/spec';
import { ok, refuse, type Answer } from '../rules/refusal';
import { checkIfPossible } from './check';
import { addOwnLab, loadEdit, loadPlayed } from './edits';

type Added = Answer<{ labId: string; slug: string }>;

interface Author {
  authorId: string;
  now: number;
}

async function add(db: Database, { authorId, now }: Author, parsed: Answer<{ lab: Lab }>): Promise<Added> {
  return parsed.ok ? ok(await db.transaction((tx) => addOwnLab(tx, authorId, parsed.lab, now))) : parsed;
}

async function checkAdded(arena: Arena, added: Added): Promise<Answer<{ slug: string }>> {
  if (!added.ok) return added;
  await checkIfPossible(arena, added.labId);
  return ok({ slug: added.slug });
}

/** The editor can't mend data.csv, so a zip with unreadable rows is refused before anything is stored. */
export async function readZip(file: Uint8Array): Promise<Answer<{ lab: Lab }>> {
  const parsed = await unzipLab(file);
  if (!parsed.ok) return parsed;
  const read = await withRows(parsed.lab, '');
  return read.ok ? parsed : read;
}

export const addFromZip: Chore<Author & { file: Uint8Array }, Added> = {
  name: 'add a lab from a zip',
  run: async (db, input) => add(db, input, await readZip(input.file)),
};

export async function importZip(
  arena: Arena,
  { account }: SignedIn,
  { file }: { file: Uint8Array },
): Promise<Answer<{ slug: string }>> {
  return checkAdded(arena, await offload(arena, addFromZip, { authorId: account.id, file, now: arena.now() }));
}

export const addCopy: Chore<Author & { labId: string }, Added> = {
  name: 'copy a lab',
  async run(db, input) {
    const { files, spec } = await loadPlayed(db, input.labId);
    const title = `${[...spec.title].slice(0, 50).join('')} (copy)`;
    return add(
      db,
      input,
      parseLab({ ...files, 'lab.yaml': setFields(files['lab.yaml']!, { title, order: undefined }) }),
    );
  },
};

/** A copy of a generated lab has a secret seed of its own, and a copy of uploaded data has the same split. */
export async function copyLab(
  arena: Arena,
  { account }: SignedIn,
  { lab }: { lab: string },
): Promise<Answer<{ slug: string }>> {
  const [found] = await arena.db
    .select({ id: labs.id })
    .from(labs)
    .where(and(eq(labs.slug, lab), or(isBundled, eq(labs.authorId, account.id))));
  if (!found) return refuse('not-found', `"${lab}" is neither a bundled lab nor one of yours.`);
  return checkAdded(arena, await offload(arena, addCopy, { authorId: account.id, labId: found.id, now: arena.now() }));
}

export const packEdit: Chore<Pick<LabRow, 'id' | 'slug'>, Uint8Array> = {
  name: 'pack a lab',
  run: async (db, { id, slug }) => zipLab(slug, (await loadEdit(db, id)).files),
};

export async function exportZip(arena: Arena, { id, slug }: LabRow): Promise<Answer<Download>> {
  return ok({
    file: { name: `${slug}.zip`, type: 'application/zip', content: await offload(arena, packEdit, { id, slug }) },
  });
}
