import { count, eq, sql } from 'drizzle-orm';
import { arenaSettings, users } from '../../db/schema';
import type { Arena } from '../arena';
import { signedIn, type SignedIn, type UseCase } from '../command';
import { only } from '../../db/client';
import { ok, refuse, type Answer, type Refusal } from '../rules/refusal';
import type { Account, Role } from '../rules/roles';
import { readArenaSettings } from './settings';
import { resetLink } from './sign-up';
import { accountColumns, handleKey } from './users';

export const NO_ACCOUNT = refuse('not-found', 'There is no such account.');

export function adminOnly<Input, Result extends Answer>(
  useCase: UseCase<Input, Result, SignedIn>,
): UseCase<Input, Result | Refusal> {
  return signedIn(async (arena, caller, input: Input) =>
    caller.account.role === 'admin' ? useCase(arena, caller, input) : refuse('forbidden', 'Only an admin can do that.'),
  );
}

/** The first 100 matches, admins and instructors first. */
export async function findAccounts(
  arena: Arena,
  _caller: SignedIn,
  { search }: { search: string },
): Promise<Answer<{ accounts: (Account & { createdAt: number })[]; total: number }>> {
  const matches = sql`strpos(${users.handleKey}, ${handleKey(search)}) > 0`;
  const accounts = await arena.db
    .select({ ...accountColumns, createdAt: users.createdAt })
    .from(users)
    .where(matches)
    .orderBy(users.role, users.handleKey)
    .limit(100);
  return ok({ accounts, ...only(await arena.db.select({ total: count() }).from(users).where(matches)) });
}

export async function setRole(
  arena: Arena,
  { account }: SignedIn,
  { userId, role }: { userId: string; role: Role },
): Promise<Answer> {
  if (userId === account.id) return refuse('conflict', "You can't change your own role. Ask another admin.");
  const changed = await arena.db.update(users).set({ role }).where(eq(users.id, userId)).returning({ id: users.id });
  if (changed.length === 0) return NO_ACCOUNT;
  arena.signals.send({ kind: 'account', userId });
  return ok();
}

export async function resetAnyPassword(
  arena: Arena,
  _caller: SignedIn,
  { userId }: { userId: string },
): Promise<Answer<{ path: string }>> {
  if ((await arena.db.$count(users, eq(users.id, userId))) === 0) return NO_ACCOUNT;
  return ok({ path: await resetLink(arena.db, userId, arena.now()) });
}

export async function changeSettings(
  arena: Arena,
  _caller: SignedIn,
  change: { openSignUp: boolean },
): Promise<Answer> {
  await readArenaSettings(arena.db);
  await arena.db.update(arenaSettings).set(change);
  return ok();
}
