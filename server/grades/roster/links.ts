import { and, eq, inArray, sql } from 'drizzle-orm';
import { rosterEntries, users } from '../../../db/schema';
import { requireMember } from '../../accounts/membership';
import { logAction } from '../../accounts/staff-log';
import type { Arena } from '../../arena';
import type { InputOf, SignedIn } from '../../command';
import type { gradeProtocol } from '../../protocol/grades';
import { ok, refuse, type Answer } from '../../rules/refusal';
import type { ClassRole } from '../../rules/roles';
import { lockClass } from '../../tournaments/enrol';
import { loadEntries, loadStudents, type Entry, type Student } from './entries';
import { NOBODY, pairUp, type Person } from './people';

type Input<Name extends keyof typeof gradeProtocol> = InputOf<typeof gradeProtocol, Name>;

export interface RosterRow extends Person {
  id: string;
  dropped: boolean;
  /** `name` is what the student typed, and null once they are no longer a student of the class. */
  account: { handle: string; name: string | null; linkedBy: Entry['linkedBy'] } | null;
}

export interface Roster {
  role: ClassRole;
  entries: RosterRow[];
  /** Students with no entry, or only a dropped one. `suggested` is the one free entry that has their name. */
  unlinked: (Student & { suggested: string | null; dropped: boolean })[];
}

const NO_ENTRY = refuse('not-found', "This class's roster has no such entry.");

export async function getRoster(
  { db }: Arena,
  { account }: SignedIn,
  { classId }: Input<'roster:get'>,
): Promise<Answer<Roster>> {
  const access = await requireMember(db, account, classId, 'assistant');
  if (!access.ok) return access;
  const [entries, students] = await Promise.all([loadEntries(db, classId), loadStudents(db, classId)]);
  const linkedIds = entries.flatMap(({ userId }) => userId ?? []);
  const linked = await db
    .select({ id: users.id, handle: users.handle })
    .from(users)
    .where(inArray(users.id, linkedIds));
  const handles = new Map(linked.map(({ id, handle }) => [id, handle]));
  const names = new Map(students.map(({ userId, name }) => [userId, name]));
  const current = entries.filter(({ droppedAt }) => droppedAt === null);
  const placed = new Set(current.map(({ userId }) => userId));
  const seeking = students
    .filter(({ userId }) => !placed.has(userId))
    .map((student) => ({ ...NOBODY, name: student.name, student }));
  const free = current.filter(({ userId }) => userId === null);
  const pairs = pairUp(seeking, free);
  return ok({
    role: access.member.role,
    entries: entries.map(({ id, name, studentId, login, email, lmsId, section, droppedAt, userId, linkedBy }) => ({
      ...{ id, name, studentId, login, email, lmsId, section, dropped: droppedAt !== null },
      account: userId ? { handle: handles.get(userId) ?? '', name: names.get(userId) ?? null, linkedBy } : null,
    })),
    unlinked: seeking.map((seeker) => {
      const { student } = seeker;
      const entry = pairs.get(seeker)?.to;
      const suggested = entry && !entry.barredIds.includes(student.userId) ? entry.id : null;
      return { ...student, suggested, dropped: handles.has(student.userId) };
    }),
  });
}

/** All of the links are made, or none. A student leaves a dropped entry for the new one. */
export async function linkEntries(
  { db }: Arena,
  { account, receivedAt }: SignedIn,
  { classId, links }: Input<'roster:link'>,
): Promise<Answer> {
  const access = await requireMember(db, account, classId, 'assistant');
  if (!access.ok) return access;
  return db.transaction(async (tx) => {
    await lockClass(tx, classId, 'tournaments');
    const inClass = eq(rosterEntries.classId, classId);
    const entries = await tx.select().from(rosterEntries).where(inClass).for('update');
    const handles = new Map((await loadStudents(tx, classId)).map(({ userId, handle }) => [userId, handle]));
    const holders = new Map(entries.map(({ id, userId }) => [id, userId]));
    const placed = new Set(entries.filter(({ droppedAt }) => droppedAt === null).map(({ userId }) => userId));
    for (const { entryId, userId } of links) {
      if (!holders.has(entryId)) return NO_ENTRY;
      if (!handles.has(userId)) return refuse('not-found', 'This class has no such student.');
      if (holders.get(entryId)) return refuse('conflict', 'That entry is linked already. Undo its link first.');
      if (placed.has(userId)) return refuse('conflict', `${handles.get(userId)} is linked already. Undo that first.`);
      holders.set(entryId, userId);
      placed.add(userId);
    }
    const subjectIds = links.map(({ userId }) => userId);
    await tx
      .update(rosterEntries)
      .set({ userId: null, linkedBy: null })
      .where(and(inClass, inArray(rosterEntries.userId, subjectIds)));
    await tx.execute(sql`
      update roster_entries set user_id = link.user_id, linked_by = 'staff'
      from unnest(${sql.param(links.map(({ entryId }) => entryId))}::uuid[], ${sql.param(subjectIds)}::uuid[])
        as link (entry_id, user_id)
      where id = link.entry_id`);
    await logAction(tx, {
      classId,
      actorId: account.id,
      action: 'linked a roster entry to',
      subjectIds,
      at: receivedAt,
    });
    return ok();
  });
}

export async function unlinkEntry(
  { db }: Arena,
  { account, receivedAt }: SignedIn,
  { classId, entryId }: Input<'roster:unlink'>,
): Promise<Answer> {
  const access = await requireMember(db, account, classId, 'assistant');
  if (!access.ok) return access;
  return db.transaction(async (tx) => {
    const isEntry = and(eq(rosterEntries.classId, classId), eq(rosterEntries.id, entryId));
    const [entry] = await tx.select().from(rosterEntries).where(isEntry).for('update');
    if (!entry) return NO_ENTRY;
    if (!entry.userId) return ok();
    const subjectIds = [entry.userId];
    await tx
      .update(rosterEntries)
      .set({ userId: null, linkedBy: null, barredIds: [...entry.barredIds, entry.userId] })
      .where(isEntry);
    await logAction(tx, {
      classId,
      actorId: account.id,
      action: 'undid the roster link of',
      subjectIds,
      at: receivedAt,
    });
    return ok();
  });
}
