import { and, eq, or } from 'drizzle-orm';
import type { z } from 'zod';
import { excuses } from '../../db/schema';
import { requireMember, type Member } from '../accounts/membership';
import { logAction } from '../accounts/staff-log';
import type { Arena } from '../arena';
import type { InputOf, SignedIn } from '../command';
import type { gradebook, gradeRow } from '../protocol/gradebook';
import type { gradeProtocol } from '../protocol/grades';
import { ok, refuse, type Answer } from '../rules/refusal';
import { liveState } from '../tournaments/state';
import { markItems, noGrade } from './items';
import { loadEntries, loadStudents, type Entry, type Student } from './roster/entries';
import { labelOf, NOBODY } from './roster/people';

export type GradeRow = z.infer<typeof gradeRow>;

export type Gradebook = z.infer<typeof gradebook>;

function rowOf(student: Student | undefined, entry: Entry | undefined): Omit<GradeRow, 'grades'> {
  const { name, studentId, login, email, lmsId, section } = entry ?? NOBODY;
  return {
    ...{ id: (student?.userId ?? entry?.id)!, userId: student?.userId ?? null, entryId: entry?.id ?? null },
    ...{ name: name || (student?.name ?? ''), email: email || (student?.email ?? '') },
    ...{ studentId, login, lmsId, section, handle: student?.handle ?? null, dropped: Boolean(entry?.droppedAt) },
  };
}

/** Every student, and every current entry that no student holds. */
export async function loadGradebook(arena: Arena, reader: Member, load = liveState): Promise<Gradebook> {
  const { db } = arena;
  const { classId, role } = reader;
  const isStaff = role !== 'student';
  const [marked, entries, students, excused] = await Promise.all([
    markItems(arena, reader, load),
    loadEntries(db, classId, isStaff ? undefined : reader.userId),
    loadStudents(db, classId, isStaff ? undefined : reader.userId),
    db.select().from(excuses).where(eq(excuses.classId, classId)),
  ]);
  const isExcused = new Set(excused.map(({ item, userId, entryId }) => `${item} ${userId ?? entryId}`));
  const entryOf = new Map(entries.map((entry) => [entry.userId, entry]));
  const present = new Set<string | null>(students.map(({ userId }) => userId));
  const rows = [
    ...students.map((student) => rowOf(student, entryOf.get(student.userId))),
    ...entries
      .filter(({ userId, droppedAt }) => !present.has(userId) && !droppedAt)
      .map((one) => rowOf(undefined, one)),
  ].map((row) => ({
    ...row,
    // A claim is only the student's word, so it earns no sight of what the roster says.
    ...(!isStaff && { ...NOBODY, name: reader.name, entryId: null, dropped: false }),
    grades: marked.map(({ item, gradeOf }) => {
      if ([row.userId, row.entryId].some((id) => isExcused.has(`${item.id} ${id}`))) return noGrade('excused');
      return row.userId ? gradeOf(row.userId) : noGrade('unclaimed');
    }),
  }));
  const { compare } = new Intl.Collator('en');
  rows.sort((a, b) => compare(labelOf(a) || (a.handle ?? ''), labelOf(b) || (b.handle ?? '')));
  return { role, items: marked.map(({ item }) => item), rows };
}

export async function getGrades(
  arena: Arena,
  { account }: SignedIn,
  { classId }: { classId: string },
): Promise<Answer<Gradebook>> {
  const access = await requireMember(arena.db, account, classId, 'student');
  return access.ok ? ok(await loadGradebook(arena, access.member)) : access;
}

export const NO_ITEM = refuse('not-found', "This class's gradebook has no such tournament or checkpoint.");

/** The points stay where they are, so undoing an excusal brings them back. */
export async function excuse(
  arena: Arena,
  { account, receivedAt }: SignedIn,
  { classId, rowId, item, excused }: InputOf<typeof gradeProtocol, 'grades:excuse'>,
): Promise<Answer> {
  const access = await requireMember(arena.db, account, classId, 'assistant');
  if (!access.ok) return access;
  const { items, rows } = await loadGradebook(arena, access.member);
  const title = items.find(({ id }) => id === item)?.title;
  if (title === undefined) return NO_ITEM;
  const row = rows.find(({ id }) => id === rowId);
  if (!row) return refuse('not-found', 'This class has no such student.');
  const { userId, entryId } = row;
  await arena.db.transaction(async (tx) => {
    const isTheirs = or(eq(excuses.userId, rowId), eq(excuses.entryId, entryId ?? rowId));
    await tx.delete(excuses).where(and(eq(excuses.classId, classId), eq(excuses.item, item), isTheirs));
    const excusal = { classId, item, ...(userId ? { userId } : { entryId }) };
    if (excused) await tx.insert(excuses).values(excusal).onConflictDoNothing();
    await logAction(tx, {
      ...{ classId, actorId: account.id, subjectIds: userId ? [userId] : [], at: receivedAt },
      action: `${excused ? 'gave' : 'withdrew'} an excusal from "${title}" for${userId ? '' : ' an unclaimed roster entry'}`,
    });
  });
  return ok();
}
