import { and, eq, ne, type SQL } from 'drizzle-orm';
import { errorCode, UNIQUE_VIOLATION, type Queries } from '../../db/client';
import { members, users } from '../../db/schema';
import { isPresent, requireMember, type Member } from '../accounts/membership';
import { resetLink } from '../accounts/sign-up';
import { logAction } from '../accounts/staff-log';
import { findUser, handleKey, handleTaken } from '../accounts/users';
import type { Arena } from '../arena';
import type { InputOf, SignedIn } from '../command';
import type { classProtocol } from '../protocol/classes';
import { ok, refuse, type Answer } from '../rules/refusal';
import type { ClassRole } from '../rules/roles';
import { applyMultiplier, endRehearsals, enrolEverywhere, signalMemberChanged, withdraw } from '../tournaments/enrol';

type Input<Name extends keyof typeof classProtocol> = InputOf<typeof classProtocol, Name>;
type Who = { classId: string; userId: string };

const NOT_YOURSELF = refuse('conflict', "You can't change your own place in a class. Ask another of its instructors.");

function isMember({ classId, userId }: Who): SQL | undefined {
  return and(eq(members.classId, classId), eq(members.userId, userId));
}

/** A staff action on one person: checked, logged and signalled. Only instructors act on other staff. */
async function actOn<Result extends object>(
  arena: Arena,
  { account, receivedAt }: SignedIn,
  who: Who,
  role: ClassRole,
  action: (tx: Queries, subject: Member) => Promise<Answer<Result & { did: string }>>,
): Promise<Answer<Result>> {
  const { classId, userId } = who;
  const result = await arena.db.transaction(async (tx) => {
    const [subject] = await tx.select().from(members).where(isMember(who));
    const access = await requireMember(
      tx,
      account,
      classId,
      subject && subject.role !== 'student' ? 'instructor' : role,
    );
    if (!access.ok) return access;
    if (!subject) return refuse('not-found', 'This class has no such member.');
    const done = await action(tx, subject);
    if (done.ok)
      await logAction(tx, { classId, actorId: account.id, action: done.did, subjectIds: [userId], at: receivedAt });
    return done;
  });
  if (result.ok) await signalMemberChanged(arena, classId, userId);
  return result;
}

/** A handle or a password is the whole account's, so staff may change it only for someone who is just a student. */
async function mayChangeAccount(tx: Queries, { userId, invited, removedAt }: Member): Promise<Answer> {
  const [user] = await tx.select({ role: users.role }).from(users).where(eq(users.id, userId));
  const staffRoles = await tx
    .select({ role: members.role })
    .from(members)
    .where(and(eq(members.userId, userId), ne(members.role, 'student'), isPresent));
  if (user?.role === 'student' && staffRoles.length === 0 && !invited && removedAt === null) return ok();
  return refuse(
    'forbidden',
    'Only an admin can change the account of someone who is staff anywhere, or who has left the class.',
  );
}

export async function renameMember(
  arena: Arena,
  caller: SignedIn,
  { handle, name, ...who }: Input<'member:rename'>,
): Promise<Answer> {
  const renamed = await actOn(arena, caller, who, 'assistant', async (tx, subject) => {
    const allowed = handle === undefined ? ok() : await mayChangeAccount(tx, subject);
    if (!allowed.ok) return allowed;
    if (handle !== undefined)
      await tx
        .update(users)
        .set({ handle, handleKey: handleKey(handle) })
        .where(eq(users.id, who.userId));
    if (name !== undefined) await tx.update(members).set({ name }).where(isMember(who));
    return ok({ did: 'renamed' });
  }).catch((error: unknown) =>
    errorCode(error) === UNIQUE_VIOLATION ? handleTaken(handle ?? '') : Promise.reject(error),
  );
  if (renamed.ok && handle !== undefined) arena.signals.send({ kind: 'account', userId: who.userId });
  return renamed;
}

export function removeMember(
  arena: Arena,
  caller: SignedIn,
  { removed, ...who }: Input<'member:remove'>,
): Promise<Answer> {
  return actOn(arena, caller, who, 'assistant', async (tx) => {
    if (who.userId === caller.account.id) return NOT_YOURSELF;
    await tx
      .update(members)
      .set({ removedAt: removed ? caller.receivedAt : null })
      .where(isMember(who));
    if (!removed) await enrolEverywhere(tx, who.classId, who.userId);
    return ok({ did: removed ? 'removed' : 'added back' });
  });
}

export function resetMember(arena: Arena, caller: SignedIn, who: Who): Promise<Answer<{ path: string }>> {
  return actOn<{ path: string }>(arena, caller, who, 'assistant', async (tx, subject) => {
    const allowed = await mayChangeAccount(tx, subject);
    return allowed.ok
      ? ok({ did: 'made a password link for', path: await resetLink(tx, who.userId, arena.now()) })
      : allowed;
  });
}

export function setMultiplier(
  arena: Arena,
  caller: SignedIn,
  { multiplier, ...who }: Input<'member:multiplier'>,
): Promise<Answer> {
  return actOn(arena, caller, who, 'instructor', async (tx) => {
    await tx.update(members).set({ multiplier }).where(isMember(who));
    await applyMultiplier(tx, who.classId, who.userId, arena.now());
    return ok({ did: `set a time multiplier of ${multiplier} for` });
  });
}

export async function setClassRole(
  arena: Arena,
  { account, receivedAt }: SignedIn,
  { classId, handle, role }: Input<'member:set-role'>,
): Promise<Answer> {
  const access = await requireMember(arena.db, account, classId, 'instructor');
  if (!access.ok) return access;
  const user = await findUser(arena.db, handle);
  if (!user)
    return refuse('not-found', `There is no account "${handle}". They can make one by joining with the class's code.`);
  if (user.id === account.id) return NOT_YOURSELF;
  const who = { classId, userId: user.id };
  const [old] = await arena.db.select().from(members).where(isMember(who));
  if (role === 'student' && (!old || old.invited))
    return refuse('conflict', `${user.handle} never joined as a student. Remove them instead.`);
  await arena.db.transaction(async (tx) => {
    await tx
      .insert(members)
      .values({ ...who, role, invited: true, joinedAt: receivedAt })
      .onConflictDoUpdate({ target: [members.classId, members.userId], set: { role, removedAt: null } });
    if (role === 'student') await endRehearsals(tx, classId, user.id);
    await (role === 'student' ? enrolEverywhere(tx, classId, user.id) : withdraw(tx, classId, user.id, receivedAt));
    await logAction(tx, {
      classId,
      actorId: account.id,
      action: `gave the role of ${role} to`,
      subjectIds: [user.id],
      at: receivedAt,
    });
  });
  await signalMemberChanged(arena, classId, user.id);
  return ok();
}

export async function setAnonymous(
  arena: Arena,
  { account }: SignedIn,
  { classId, anonymous }: Input<'member:anonymous'>,
): Promise<Answer> {
  const access = await requireMember(arena.db, account, classId, 'student');
  if (!access.ok) return access;
  await arena.db.update(members).set({ anonymous }).where(isMember(access.member));
  await signalMemberChanged(arena, classId, account.id);
  return ok();
}
