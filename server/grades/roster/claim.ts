import { and, eq, isNull, sql } from 'drizzle-orm';
import { only, type Queries } from '../../../db/client';
import { members, rates, rosterEntries as entries } from '../../../db/schema';
import { requireMember } from '../../accounts/membership';
import type { Arena } from '../../arena';
import type { InputOf, SignedIn } from '../../command';
import type { gradeProtocol } from '../../protocol/grades';
import { LIMITS } from '../../rules/limits';
import { ok, refuse, type Answer } from '../../rules/refusal';
import { nameKey, sharesAWord } from './people';

/** What a student must give: an identifier as well as a name, a name alone, or nothing since there is no roster. */
export type RosterAsks = 'id' | 'name' | null;

/** One wording for every cause, so that it tells nobody who is on the roster. */
const NO_MATCH = refuse(
  'conflict',
  "No unclaimed entry has that name and ID. Check both, or ask the staff to link you. You can play meanwhile, and your work counts once you're linked.",
);

const hasOwnId = sql`(${entries.studentId} <> '' or ${entries.login} <> '' or ${entries.email} <> '')`;

export async function rosterAsks(db: Queries, classId: string): Promise<RosterAsks> {
  const { withIds } = only(
    await db
      .select({ withIds: sql<boolean | null>`bool_or(${hasOwnId})` })
      .from(entries)
      .where(and(eq(entries.classId, classId), isNull(entries.droppedAt))),
  );
  return withIds === null ? null : withIds ? 'id' : 'name';
}

/** Links the class's students, or one of them, to the free entries that have their verified addresses. */
export async function linkByEmail(tx: Queries, classId: string, userId?: string): Promise<void> {
  await tx.execute(sql`
    update roster_entries set user_id = found.user_id, linked_by = 'email' from (
      select (array_agg(entry.id))[1] as entry_id, users.id as user_id
      from members join users on users.id = members.user_id
      join roster_entries entry on entry.class_id = members.class_id and users.email in (entry.email, lower(entry.login))
      where members.class_id = ${classId} and members.role = 'student' and members.removed_at is null
        ${userId ? sql`and users.id = ${userId}` : sql``}
        and entry.user_id is null and entry.dropped_at is null and not entry.barred_ids ? users.id::text
        and not exists (select from roster_entries own where own.class_id = ${classId} and own.user_id = users.id)
      group by users.id having count(*) = 1
    ) found where id = found.entry_id and roster_entries.user_id is null`);
}

async function isLinked(db: Queries, classId: string, userId: string): Promise<boolean> {
  const found = await db
    .select({ id: entries.id })
    .from(entries)
    .where(and(eq(entries.classId, classId), eq(entries.userId, userId)));
  return found.length > 0;
}

/** The name has to fit as well as the ID, or one wrong digit would claim a classmate's entry. */
export async function claimEntry(
  tx: Queries,
  { classId, userId }: { classId: string; userId: string },
  { name, rosterId }: { name: string; rosterId: string },
): Promise<boolean> {
  await linkByEmail(tx, classId, userId);
  if (await isLinked(tx, classId, userId)) return true;
  const isFree = and(eq(entries.classId, classId), isNull(entries.userId), isNull(entries.droppedAt));
  const typed = sql`nullif(ltrim(lower(${rosterId}), '0'), '')`;
  const fits = sql`case when ${hasOwnId}
    then ${typed} in (ltrim(lower(${entries.studentId}), '0'), ltrim(lower(${entries.login}), '0'), ltrim(${entries.email}, '0'))
    else ${entries.nameKey} = nullif(${nameKey(name)}, '') end`;
  const candidates = await tx.select().from(entries).where(and(isFree, fits));
  const [entry, rival] = candidates.filter(
    (one) => !one.barredIds.includes(userId) && (!one.name || sharesAWord(one.name, name)),
  );
  if (!entry || rival) return false;
  const claimed = await tx
    .update(entries)
    .set({ userId, linkedBy: 'student' })
    .where(and(eq(entries.id, entry.id), isFree))
    .returning({ id: entries.id });
  return claimed.length > 0;
}

/** Tries are counted so that IDs can't be found by guessing. */
async function triesThisHour(tx: Queries, userId: string, now: number): Promise<number> {
  const isOld = sql`${rates.since} <= excluded.since - interval '1 hour'`;
  const counted = await tx
    .insert(rates)
    .values({ key: `claim:${userId}`, since: now, count: 1 })
    .onConflictDoUpdate({
      target: rates.key,
      set: {
        since: sql`case when ${isOld} then excluded.since else ${rates.since} end`,
        count: sql`case when ${isOld} then 1 else ${rates.count} + 1 end`,
      },
    })
    .returning();
  return only(counted).count;
}

export async function claim(
  arena: Arena,
  { account }: SignedIn,
  { classId, ...typed }: InputOf<typeof gradeProtocol, 'roster:claim'>,
): Promise<Answer> {
  const access = await requireMember(arena.db, account, classId, 'student');
  if (!access.ok) return access;
  if (access.member.role !== 'student') return refuse('forbidden', 'Only students have roster entries.');
  return arena.db.transaction(async (tx) => {
    if ((await triesThisHour(tx, account.id, arena.now())) > LIMITS.claimsPerHour)
      return refuse('limit', `An account has ${LIMITS.claimsPerHour} tries an hour. Ask the staff to link you.`);
    if (!(await claimEntry(tx, access.member, typed))) return NO_MATCH;
    await tx
      .update(members)
      .set({ name: typed.name })
      .where(and(eq(members.classId, classId), eq(members.userId, account.id), eq(members.name, '')));
    return ok();
  });
}

/** `asks` is null when there is nothing for this account to claim. The entry itself is never sent. */
export async function ownClaim(
  { db }: Arena,
  { account }: SignedIn,
  { classId }: { classId: string },
): Promise<Answer<{ asks: RosterAsks; name: string }>> {
  const access = await requireMember(db, account, classId, 'student');
  if (!access.ok) return access;
  const { role, name } = access.member;
  const isDone = role !== 'student' || (await isLinked(db, classId, account.id));
  return ok({ asks: isDone ? null : await rosterAsks(db, classId), name });
}
