import { and, desc, eq, gt, lte, notInArray } from 'drizzle-orm';
import { only, type Queries } from '../../db/client';
import { labEdits, uploads } from '../../db/schema';
import type { Arena } from '../arena';
import { offload, type Chore } from '../cluster/chores';
import type { InputOf, SignedIn } from '../command';
import { earlierRows } from '../labs/import/earlier';
import { titleFromFileName } from '../labs/import/folder';
import { importTable, type ImportSource, type Preview } from '../labs/import/import-table';
import type { authoringProtocol, ImportChoices } from '../protocol/authoring';
import { ok, refuse, type Answer } from '../rules/refusal';
import { PACKAGES } from '../sandbox/types';
import { findOwnLab } from './access';
import { loadPlayed } from './edits';

const KEPT_MS = 24 * 3_600_000;
const MOST_UPLOADS_AN_ACCOUNT = 10;

export const addUpload: Chore<{ ownerId: string; name: string; file: Uint8Array; now: number }, string> = {
  name: 'add an upload',
  async run(db, { ownerId, name, file, now }) {
    const isOwn = eq(uploads.ownerId, ownerId);
    const latest = db
      .select({ id: uploads.id })
      .from(uploads)
      .where(isOwn)
      .orderBy(desc(uploads.expiresAt))
      .limit(MOST_UPLOADS_AN_ACCOUNT - 1);
    await db.delete(uploads).where(and(isOwn, notInArray(uploads.id, latest)));
    const row = { ownerId, name, content: Buffer.from(file), expiresAt: now + KEPT_MS };
    return only(await db.insert(uploads).values(row).returning({ id: uploads.id })).id;
  },
};

export async function upload(
  arena: Arena,
  { account }: SignedIn,
  { name, file }: InputOf<typeof authoringProtocol, 'author:upload'>,
): Promise<Answer<{ uploadId: string; title: string }>> {
  const uploadId = await offload(arena, addUpload, { ownerId: account.id, name, file, now: arena.now() });
  return ok({ uploadId, title: titleFromFileName(name) });
}

export async function dropExpiredUploads(db: Queries, now: number): Promise<void> {
  await db.delete(uploads).where(lte(uploads.expiresAt, now));
}

/** Somebody's uploads, and what they chose. */
export interface ImportRequest {
  ownerId: string;
  uploadId: string;
  testUploadId?: string | undefined;
  choices: ImportChoices;
  /** The lab whose data they correct. */
  labId?: string | undefined;
  now: number;
}

export async function loadSource(
  db: Queries,
  request: ImportRequest,
): Promise<Answer<{ source: ImportSource; name: string }>> {
  const load = async (id: string): Promise<typeof uploads.$inferSelect | undefined> =>
    (
      await db
        .select()
        .from(uploads)
        .where(and(eq(uploads.id, id), eq(uploads.ownerId, request.ownerId), gt(uploads.expiresAt, request.now)))
    )[0];
  const data = await load(request.uploadId);
  const test = request.testUploadId ? await load(request.testUploadId) : null;
  if (!data || test === undefined) return refuse('not-found', 'That upload is no longer here. Upload the file again.');
  const source = { data: data.content, test: test?.content, choices: request.choices };
  if (!request.labId) return ok({ source, name: data.name });
  // The played version, not the latest edit: its rows are the ones that were shown.
  const earlier = await earlierRows(await loadPlayed(db, request.labId));
  if (!earlier.ok) return earlier;
  const [edit] = await db.select({ choices: labEdits.choices }).from(labEdits).where(eq(labEdits.labId, request.labId));
  // The file's layout may have changed since, but not what counts as a gap or what becomes of one.
  const { missing, gaps = earlier.choices.gaps } = edit?.choices ?? {};
  return ok({ source: { ...source, earlier, choices: { missing, gaps, ...request.choices } }, name: data.name });
}

/** `problem` is what stops the import. The preview goes as far as that. */
type Previewed = Answer<{ preview: Preview; problem: string | null }>;

export const previewImport: Chore<ImportRequest, Previewed> = {
  name: 'preview an import',
  async run(db, request) {
    const loaded = await loadSource(db, request);
    if (!loaded.ok) return loaded;
    const { preview, planned } = await importTable(loaded.source);
    return ok({ preview, problem: planned.ok ? null : planned.message });
  },
};

export async function preview(
  arena: Arena,
  caller: SignedIn,
  { lab, ...input }: InputOf<typeof authoringProtocol, 'author:preview'>,
): Promise<Previewed> {
  const found = lab ? await findOwnLab(arena, caller, lab) : undefined;
  if (found && !found.ok) return found;
  return offload(arena, previewImport, {
    ...input,
    ownerId: caller.account.id,
    labId: found?.lab.id,
    now: arena.now(),
  });
}

/** Any judge may get a submission, so each one that runs Python needs them all. */
export function judgesHavePackages(arena: Arena): boolean {
  const python = arena.nodes.judges().filter(({ sandbox }) => sandbox.languages.python.available);
  return python.length > 0 && python.every(({ sandbox }) => PACKAGES.every((name) => sandbox.packages.includes(name)));
}
