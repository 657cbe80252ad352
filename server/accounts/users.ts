import { eq, sql } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { apiTokens, oneTimeSecrets, users } from '../../db/schema';
import { ok, refuse, type Answer, type Refusal } from '../rules/refusal';
import type { Account, Role } from '../rules/roles';

export const accountColumns = { id: users.id, handle: users.handle, role: users.role };

export function handleKey(handle: string): string {
  return handle.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
}

export function handleTaken(handle: string): Refusal {
  return refuse('conflict', `The handle "${handle}" is taken. Choose another, or sign in if it is yours.`);
}

export async function findUser(db: Queries, handle: string): Promise<typeof users.$inferSelect | undefined> {
  const [user] = await db
    .select()
    .from(users)
    .where(eq(users.handleKey, handleKey(handle)));
  return user;
}

export async function createUser(
  db: Queries,
  user: { handle: string; role: Role; passwordHash: string | null },
  now: number,
): Promise<Answer<{ account: Account }>> {
  const [account] = await db
    .insert(users)
    .values({ ...user, handleKey: handleKey(user.handle), createdAt: now })
    .onConflictDoNothing()
    .returning(accountColumns);
  return account ? ok({ account }) : handleTaken(user.handle);
}

/** Sets a password and ends every older way into the account: cookies, API tokens and unused links. */
export async function replacePassword(tx: Queries, userId: string, passwordHash: string): Promise<void> {
  await tx
    .update(users)
    .set({ passwordHash, signInEpoch: sql`${users.signInEpoch} + 1` })
    .where(eq(users.id, userId));
  await tx.delete(apiTokens).where(eq(apiTokens.userId, userId));
  await tx.delete(oneTimeSecrets).where(eq(oneTimeSecrets.userId, userId));
}
