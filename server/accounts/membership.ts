import { and, eq, isNull } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { members } from '../../db/schema';
import { ok, refuse, type Answer } from '../rules/refusal';
import { atLeast, type Account, type ClassRole } from '../rules/roles';

export type Member = typeof members.$inferSelect;

export const isPresent = isNull(members.removedAt);

export async function findMember(db: Queries, classId: string, userId: string): Promise<Member | undefined> {
  const [member] = await db
    .select()
    .from(members)
    .where(and(eq(members.classId, classId), eq(members.userId, userId), isPresent));
  return member;
}

export function requireRole<M extends { role: ClassRole }>(
  member: M | null | undefined,
  needed: ClassRole,
): Answer<{ member: M }> {
  if (!member) return refuse('forbidden', 'You are not in this class. Ask its instructor for the join code.');
  if (atLeast(member.role, needed)) return ok({ member });
  return refuse('forbidden', `Only the class's ${needed === 'instructor' ? 'instructors' : 'staff'} can do that.`);
}

/** The check behind everything in a class. An admin has no power here without being a member. */
export async function requireMember(
  db: Queries,
  account: Account,
  classId: string,
  needed: ClassRole,
): Promise<Answer<{ member: Member }>> {
  return requireRole(await findMember(db, classId, account.id), needed);
}
