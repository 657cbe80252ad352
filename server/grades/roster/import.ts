import { randomUUID } from 'node:crypto';
import { inArray, sql } from 'drizzle-orm';
import { rosterEntries } from '../../../db/schema';
import { requireMember } from '../../accounts/membership';
import { logAction } from '../../accounts/staff-log';
import type { Arena } from '../../arena';
import { offload } from '../../cluster/chores';
import type { InputOf, SignedIn } from '../../command';
import type { gradeProtocol } from '../../protocol/grades';
import { ok, type Answer } from '../../rules/refusal';
import { lockClass } from '../../tournaments/enrol';
import type { Lms } from '../lms/header';
import { encodingOf, readClassListChore, withoutRepeats } from '../lms/read';
import { linkByEmail } from './claim';
import { loadEntries, type Entry } from './entries';
import { nameKey, NOBODY, pairUp, type Person } from './people';

type Input = InputOf<typeof gradeProtocol, 'roster:import'>;
type Changed = Person & { id: string; claimed: boolean };

interface RosterFile {
  lms: Lms | null;

  encoding: string | null;
  /** Rows that were passed over: points, test students and repeats. */
  skippedRows: number[];
}

export type Changes = Record<'added' | 'kept' | 'dropped', Changed[]>;

const FIELDS = Object.keys(NOBODY) as (keyof Person)[];

/** What the file leaves out is kept, so a list from another system adds to what is known. */
function merge(person: Person, entry?: Entry): Changed {
  const fields = Object.fromEntries(FIELDS.map((field) => [field, person[field] || (entry?.[field] ?? '')]));
  return { ...NOBODY, ...fields, id: entry?.id ?? randomUUID(), claimed: Boolean(entry?.userId) };
}

/** Somebody who was dropped and is back counts as added, and gets their old entry. */
function changesTo(entries: Entry[], people: Person[], addOnly: boolean): Changes {
  const pairs = pairUp(people, entries);
  const changes: Changes = { added: [], kept: [], dropped: [] };
  const unlisted = new Set(entries.filter(({ droppedAt }) => droppedAt === null));
  for (const person of people) {
    const entry = pairs.get(person)?.to;
    changes[entry && unlisted.delete(entry) ? 'kept' : 'added'].push(merge(person, entry));
  }
  for (const entry of unlisted) changes[addOnly ? 'kept' : 'dropped'].push(merge(entry, entry));
  return changes;
}

async function readRoster(
  arena: Arena,
  { account }: SignedIn,
  { classId, file, encoding }: Input,
): Promise<Answer<{ source: RosterFile; people: Person[] }>> {
  const access = await requireMember(arena.db, account, classId, 'instructor');
  if (!access.ok) return access;
  const list = await offload(arena, readClassListChore, { file, encoding });
  if (!list.ok) return list;
  const distinct = withoutRepeats(list.people);
  if (!distinct.ok) return distinct;

  const kept = new Set(distinct.people);
  const skipped = [...list.others, ...list.people.filter((person) => !kept.has(person))];
  const source = {
    lms: list.header?.lms ?? null,
    encoding: encodingOf(list),
    skippedRows: skipped.map(({ rowNumber }) => rowNumber).sort((a, b) => a - b),
  };
  return ok({ source, people: distinct.people });
}

export async function previewRoster(
  arena: Arena,
  caller: SignedIn,
  input: Input,
): Promise<Answer<RosterFile & Changes>> {
  const read = await readRoster(arena, caller, input);
  if (!read.ok) return read;
  return ok({ ...read.source, ...changesTo(await loadEntries(arena.db, input.classId), read.people, input.addOnly) });
}

const ROWS_A_STATEMENT = 500;

export async function importRoster(
  arena: Arena,
  caller: SignedIn,
  input: Input,
): Promise<Answer<Record<keyof Changes, number>>> {
  const read = await readRoster(arena, caller, input);
  if (!read.ok) return read;
  const { classId, addOnly } = input;
  const at = caller.receivedAt;
  return arena.db.transaction(async (tx) => {
    // Waits for those who are joining, so that each is matched either by their join or here.
    await lockClass(tx, classId, 'tournaments');
    const { added, kept, dropped } = changesTo(await loadEntries(tx, classId), read.people, addOnly);
    const rows = [...added, ...kept].map(({ claimed, ...row }) => ({ ...row, classId, nameKey: nameKey(row.name) }));
    const set = {
      ...{ name: sql`excluded.name`, nameKey: sql`excluded.name_key`, section: sql`excluded.section` },
      ...{ studentId: sql`excluded.student_id`, lmsId: sql`excluded.lms_id` },
      ...{ login: sql`excluded.login`, email: sql`excluded.email`, droppedAt: null },
    };
    for (let from = 0; from < rows.length; from += ROWS_A_STATEMENT) {
      const slice = rows.slice(from, from + ROWS_A_STATEMENT);
      await tx.insert(rosterEntries).values(slice).onConflictDoUpdate({ target: rosterEntries.id, set });
    }
    const droppedIds = dropped.map(({ id }) => id);
    await tx.update(rosterEntries).set({ droppedAt: at }).where(inArray(rosterEntries.id, droppedIds));
    await linkByEmail(tx, classId);
    const action = `imported a roster: ${added.length} added, ${kept.length} kept, ${dropped.length} dropped`;
    await logAction(tx, { classId, actorId: caller.account.id, action, at });
    return ok({ added: added.length, kept: kept.length, dropped: dropped.length });
  });
}
