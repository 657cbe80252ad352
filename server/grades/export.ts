import { eq } from 'drizzle-orm';
import { only } from '../../db/client';
import { classes } from '../../db/schema';
import { requireMember } from '../accounts/membership';
import type { Arena } from '../arena';
import { offload } from '../cluster/chores';
import type { InputOf, SignedIn } from '../command';
import { csvDownload } from '../csv';
import type { gradeProtocol } from '../protocol/grades';
import type { Download } from '../protocol/spec';
import { ok, refuse, type Answer } from '../rules/refusal';
import { replaceCells } from '../tables/edit';
import { NOT_SETTLED } from '../tournaments/publish';
import { NOT_PUBLISHED } from '../tournaments/results';
import { loadState } from '../tournaments/state';
import { loadGradebook, NO_ITEM } from './book';
import { hasGrades, type Item } from './items';
import { planFilling, type Filling } from './lms/fill';
import { encodingOf, readClassListChore, type ClassList } from './lms/read';

type Input = InputOf<typeof gradeProtocol, 'grades:fill'>;

export async function downloadGrades(
  arena: Arena,
  { account }: SignedIn,
  { classId }: { classId: string },
): Promise<Answer<Download>> {
  const access = await requireMember(arena.db, account, classId, 'assistant');
  if (!access.ok) return access;
  const { items, rows } = await loadGradebook(arena, access.member, loadState);
  const { name: className } = only(await arena.db.select().from(classes).where(eq(classes.id, classId)));
  const titles = items.filter(hasGrades).map(({ title, maximum }) => `${title} (out of ${maximum})`);
  return ok(
    csvDownload(`${className} grades`, [
      ['Name', 'Student ID', 'Username', 'Email', 'Section', 'Handle', 'Roster', ...titles],
      ...rows.map(({ name, studentId, login, email, section, handle, entryId, dropped, grades }) => [
        ...[name, studentId, login, email, section, handle, dropped ? 'dropped' : entryId ? 'listed' : 'not listed'],
        ...grades.filter((_, index) => hasGrades(items[index]!)).map(({ points, status }) => points ?? status),
      ]),
    ]),
  );
}

async function plan(
  arena: Arena,
  { account }: SignedIn,
  { classId, file, encoding, item: itemId, ...choices }: Input,
): Promise<Answer<{ filling: Filling; list: ClassList; item: Item }>> {
  const access = await requireMember(arena.db, account, classId, 'assistant');
  if (!access.ok) return access;
  const { items, rows } = await loadGradebook(arena, access.member, async (_, id) =>
    id === itemId ? loadState(arena, id) : null,
  );
  const index = items.findIndex(({ id }) => id === itemId);
  const item = items[index];
  if (!item) return NO_ITEM;
  if (!hasGrades(item)) return item.state === 'unsettled' ? NOT_SETTLED : NOT_PUBLISHED;
  const list = await offload(arena, readClassListChore, { file, encoding });
  if (!list.ok) return list;
  const students = rows.map((row) => ({ ...row, grade: row.grades[index]! }));
  const filling = planFilling(list, item, students, choices);
  return filling.ok ? ok({ filling, list, item }) : filling;
}

function fileNameOf({
  item,
  list: {
    header,
    table: { format },
  },
}: {
  item: Item;
  list: ClassList;
}): string {
  const hasTabs = format.kind === 'text' && format.separator === 'tab';
  const extension = !hasTabs ? 'csv' : header?.lms === 'Blackboard' ? 'xls' : 'txt';
  return `${item.title.replace(/[/\\]/g, '-')} for ${header?.lms ?? 'import'}.${extension}`;
}

export async function previewFilling(
  arena: Arena,
  caller: SignedIn,
  input: Input,
): Promise<Answer<Filling & { fileName: string; encoding: string | null }>> {
  const planned = await plan(arena, caller, input);
  if (!planned.ok) return planned;
  return ok({ ...planned.filling, fileName: fileNameOf(planned), encoding: encodingOf(planned.list) });
}

export async function fillFile(arena: Arena, caller: SignedIn, input: Input): Promise<Answer<Download>> {
  const planned = await plan(arena, caller, input);
  if (!planned.ok) return planned;
  const { column, outOf, rows } = planned.filling;
  if (column === null) return refuse('bad-input', 'Choose the column to fill.');
  if (outOf === null) return refuse('bad-input', "The file doesn't give that column's maximum. Say what it is out of.");
  const values = new Map(rows.flatMap(({ rowNumber, value }) => (value === null ? [] : [[rowNumber, value] as const])));
  const { format, rows: cells, rowNumbers } = planned.list.table;
  const name = fileNameOf(planned);
  if (format.kind === 'xlsx') {
    // These systems export workbooks, but import CSV.
    const filled = cells.map((row, index) => row.with(column - 1, values.get(rowNumbers[index]!) ?? row[column - 1]!));
    return ok({ file: { ...csvDownload('', filled).file, name } });
  }
  const content = replaceCells(input.file, format, column - 1, values);
  return ok({ file: { name, type: 'application/octet-stream', content } });
}
