import { gzipSync } from 'node:zlib';
import { labEdits } from '../../db/schema';
import type { Arena } from '../arena';
import { offload, type Chore } from '../cluster/chores';
import { delegate } from '../cluster/errands';
import type { InputOf, SignedIn } from '../command';
import { dataFields, setFields, writeDataFile } from '../labs/import/folder';
import { importTable } from '../labs/import/import-table';
import { listSome, quote } from '../labs/import/wording';
import { LAB_FILE_NAMES, parseLab } from '../labs/read';
import type { LabRow } from '../labs/store';
import type { LabFiles } from '../labs/types';
import type { authoringProtocol } from '../protocol/authoring';
import { refuse, type Answer } from '../rules/refusal';
import { checkErrand, checkIfPossible } from './check';
import { isRevision, loadPlayed, reviseEdit, STALE, textsOf } from './edits';
import { readZip } from './transfer';
import { loadSource, type ImportRequest } from './uploads';
import { viewOwnLab, type OwnLab } from './view';

type Input<Name extends keyof typeof authoringProtocol> = InputOf<typeof authoringProtocol, Name>;
type Saved = Promise<Answer<{ lab: OwnLab }>>;

const EDITABLE = LAB_FILE_NAMES.filter((name) => name !== 'data.csv');

async function checkAfter(arena: Arena, lab: LabRow, saved: Answer): Saved {
  if (!saved.ok) return saved;
  await checkIfPossible(arena, lab.id);
  return viewOwnLab(arena, lab);
}

/** Whatever the files hold, they are kept. Only the check decides whether they are played. */
export async function saveFiles(arena: Arena, lab: LabRow, { revision, files }: Input<'author:save'>): Saved {
  const unknown = Object.keys(files).find((name) => !EDITABLE.includes(name));
  if (unknown !== undefined)
    return refuse('bad-input', `${quote(unknown)} can't be saved here. These can: ${EDITABLE.join(', ')}.`);
  const [edit] = await arena.db.select({ texts: labEdits.texts }).from(labEdits).where(isRevision(lab.id, revision));
  if (!edit) return STALE;
  const kept = Object.entries({ ...edit.texts, ...files }).filter(([, text]) => text !== null);
  return checkAfter(
    arena,
    lab,
    await reviseEdit(arena.db, lab.id, revision, { texts: Object.fromEntries(kept) as LabFiles }),
  );
}

export const saveCorrectedData: Chore<ImportRequest & { labId: string; revision: number }, Answer> = {
  name: 'save corrected data',
  async run(db, request) {
    const { labId, revision } = request;
    const [edit] = await db.select({ texts: labEdits.texts }).from(labEdits).where(isRevision(labId, revision));
    if (!edit) return STALE;
    const parsed = parseLab({ ...edit.texts, 'data.csv': '' });
    const loaded = await loadSource(db, request);
    if (!loaded.ok) return loaded;
    if (!parsed.ok) return refuse(parsed.code, `Mend this first: ${parsed.message}`);
    const { spec } = parsed.lab;
    const { preview, planned } = await importTable({
      ...loaded.source,
      choices: { metric: spec.metric, ...loaded.source.choices },
    });
    if (!planned.ok) return planned;
    const fields = dataFields(planned.plan);
    const moved = (['features', 'classes'] as const).filter(
      (name) => JSON.stringify(fields[name]) !== JSON.stringify(spec[name]),
    );
    const caution = `The ${listSome(moved).replace(', ', ' and ')} have changed. Update the brief, and note that code written for the earlier ones may no longer work.`;
    return reviseEdit(db, labId, revision, {
      texts: { ...edit.texts, 'lab.yaml': setFields(edit.texts['lab.yaml']!, fields) },
      data: gzipSync(writeDataFile(planned.plan), { level: 1 }),
      choices: loaded.source.choices,
      notes: moved.length > 0 ? [caution, ...preview.warnings] : preview.warnings,
    });
  },
};

export async function replaceData(
  arena: Arena,
  lab: LabRow,
  input: Input<'author:replace-data'>,
  { account }: SignedIn,
): Saved {
  const request = { ...input, ownerId: account.id, labId: lab.id, now: arena.now() };
  return checkAfter(arena, lab, await offload(arena, saveCorrectedData, request));
}

const NEW_ROWS =
  "The zip's data.csv differs from the last version's, and its split is used as written. Keep rows that players have trained on out of the live and final sets.";

export const saveZip: Chore<{ labId: string; revision: number; file: Uint8Array }, Answer> = {
  name: 'save a zip',
  async run(db, { labId, revision, file }) {
    const parsed = await readZip(file);
    if (!parsed.ok) return parsed;
    const { files, spec } = parsed.lab;
    const played = await loadPlayed(db, labId);
    if (spec.source !== played.spec.source) {
      const needed = played.spec.source === 'uploaded' ? 'data.csv' : 'generator.ts';
      return refuse('bad-input', `This lab's rows come from ${needed}, which the zip lacks. Import it as a new lab.`);
    }
    const isSameData = files['data.csv'] === played.files['data.csv'];
    return reviseEdit(db, labId, revision, {
      texts: textsOf(files),
      data: isSameData ? null : gzipSync(files['data.csv']!, { level: 1 }),
      notes: isSameData ? [] : [NEW_ROWS],
    });
  },
};

/** A script has no revision to give, and replaces whichever is the latest. */
export async function importVersion(arena: Arena, lab: LabRow, input: Input<'author:import-version'>): Saved {
  // Viewing begins the edit of a lab that has none.
  const viewed = await viewOwnLab(arena, lab);
  if (!viewed.ok) return viewed;
  const { file, revision = viewed.lab.revision } = input;
  return checkAfter(arena, lab, await offload(arena, saveZip, { labId: lab.id, revision, file }));
}

export const restorePlayed: Chore<{ labId: string; revision: number }, Answer> = {
  name: 'restore the played version',
  async run(db, { labId, revision }) {
    const { files, version } = await loadPlayed(db, labId);
    const [edit] = await db.select({ data: labEdits.data }).from(labEdits).where(isRevision(labId, revision));
    // The notes of a corrected file go with it.
    return reviseEdit(db, labId, revision, {
      texts: textsOf(files),
      version,
      data: null,
      ...(edit?.data && { notes: [] }),
    });
  },
};

export async function discardEdit(arena: Arena, lab: LabRow, { revision }: Input<'author:discard'>): Saved {
  return checkAfter(arena, lab, await offload(arena, restorePlayed, { labId: lab.id, revision }));
}

export async function checkAgain(arena: Arena, lab: LabRow): Saved {
  // Viewing begins the edit of a lab that has none.
  await viewOwnLab(arena, lab);
  const checked = await delegate(arena, checkErrand, { labId: lab.id });
  return checked.ok ? viewOwnLab(arena, lab) : checked;
}
