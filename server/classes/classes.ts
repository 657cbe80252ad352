import { randomInt } from 'node:crypto';
import { and, desc, eq, sql } from 'drizzle-orm';
import type { z } from 'zod';
import { only } from '../../db/client';
import { classes, members, tournaments, users } from '../../db/schema';
import { isPresent, requireMember } from '../accounts/membership';
import { logAction, readLog, type LoggedAction } from '../accounts/staff-log';
import type { Arena } from '../arena';
import type { InputOf, SignedIn } from '../command';
import type { classProtocol, classSummary, tournamentSummary } from '../protocol/classes';
import { timesOf, type Times } from '../rules/phases';
import { ok, refuse, type Answer } from '../rules/refusal';
import type { ClassRole } from '../rules/roles';

type Input<Name extends keyof typeof classProtocol> = InputOf<typeof classProtocol, Name>;

/** No vowels, so no words, and nothing that looks like something else from the back of a hall. */
const CODE_LETTERS = 'BCDFGHJKMNPQRTVWXY346789';

function newJoinCode(): string {
  return Array.from({ length: 7 }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}

export async function listClasses(
  arena: Arena,
  { account }: SignedIn,
): Promise<Answer<{ classes: z.infer<typeof classSummary>[] }>> {
  const students = sql<number>`(select count(*)::int from members other where other.class_id = ${classes.id} and other.role = 'student' and other.removed_at is null)`;
  return ok({
    classes: await arena.db
      .select({ id: classes.id, name: classes.name, role: members.role, students })
      .from(members)
      .innerJoin(classes, eq(classes.id, members.classId))
      .where(and(eq(members.userId, account.id), isPresent))
      .orderBy(desc(classes.createdAt)),
  });
}

export async function createClass(
  arena: Arena,
  { account, receivedAt }: SignedIn,
  { name }: Input<'class:create'>,
): Promise<Answer<{ classId: string; joinCode: string }>> {
  if (account.role === 'student')
    return refuse('forbidden', 'Only instructors make classes. An admin can make you one.');
  return arena.db.transaction(async (tx) => {
    const { id: classId, joinCode } = only(
      await tx.insert(classes).values({ name, joinCode: newJoinCode(), createdAt: receivedAt }).returning(),
    );
    await tx
      .insert(members)
      .values({ classId, userId: account.id, role: 'instructor', invited: true, joinedAt: receivedAt });
    return ok({ classId, joinCode });
  });
}

export interface Person {
  userId: string;
  handle: string;
  name: string;
  role: ClassRole;
  multiplier: number;
  anonymous: boolean;
  removed: boolean;
}

export interface ClassView {
  id: string;
  name: string;
  you: Pick<Person, 'name' | 'role' | 'multiplier' | 'anonymous'>;
  /** The newest first. */
  tournaments: (Times & z.infer<typeof tournamentSummary>)[];
  /** Null for students. */
  staff: { joinCode: string; joining: boolean; people: Person[] } | null;
}

function listPeople(arena: Arena, classId: string): Promise<Person[]> {
  const { userId, name, role, multiplier, anonymous } = members;
  return arena.db
    .select({
      userId,
      handle: users.handle,
      name,
      role,
      multiplier,
      anonymous,
      removed: sql<boolean>`${members.removedAt} is not null`,
    })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(eq(members.classId, classId))
    .orderBy(users.handleKey);
}

export async function getClass(
  arena: Arena,
  { account }: SignedIn,
  { classId }: Input<'class:get'>,
): Promise<Answer<{ class: ClassView }>> {
  const access = await requireMember(arena.db, account, classId, 'student');
  if (!access.ok) return access;
  const { name, role, multiplier, anonymous } = access.member;
  const [found, held, people] = await Promise.all([
    arena.db.select().from(classes).where(eq(classes.id, classId)).then(only),
    arena.db.select().from(tournaments).where(eq(tournaments.classId, classId)).orderBy(desc(tournaments.createdAt)),
    role === 'student' ? null : listPeople(arena, classId),
  ]);
  return ok({
    class: {
      id: classId,
      name: found.name,
      you: { name, role, multiplier, anonymous },
      tournaments: held.map((one) => ({
        id: one.id,
        title: one.title,
        mode: one.mode,
        graded: one.graded,
        timeZone: one.timeZone,
        ...timesOf(one, arena.now()),
      })),
      staff: people && { joinCode: found.joinCode, joining: found.joining, people },
    },
  });
}

export async function updateClass(
  arena: Arena,
  { account, receivedAt }: SignedIn,
  { classId, name, joining, newCode }: Input<'class:update'>,
): Promise<Answer> {
  const access = await requireMember(arena.db, account, classId, name === undefined ? 'assistant' : 'instructor');
  if (!access.ok) return access;
  const did = [
    name && `renamed the class "${name}"`,
    joining !== undefined && `${joining ? 'opened' : 'closed'} joining`,
    newCode && 'replaced the join code',
  ].filter(Boolean);
  if (did.length === 0) return ok();
  await arena.db.transaction(async (tx) => {
    await tx
      .update(classes)
      .set({ name, joining, ...(newCode && { joinCode: newJoinCode() }) })
      .where(eq(classes.id, classId));
    await logAction(tx, { classId, actorId: account.id, action: did.join(', '), at: receivedAt });
  });
  return ok();
}

export async function getLog(
  arena: Arena,
  { account }: SignedIn,
  { classId, tournament }: Input<'class:log'>,
): Promise<Answer<{ log: LoggedAction[] }>> {
  const access = await requireMember(arena.db, account, classId, 'assistant');
  return access.ok ? ok({ log: await readLog(arena.db, classId, tournament) }) : access;
}
