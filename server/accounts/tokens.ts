import { and, eq, type SQL } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { apiTokens } from '../../db/schema';
import type { Arena } from '../arena';
import type { Caller, InputOf, SignedIn } from '../command';
import type { accountProtocol } from '../protocol/accounts';
import { ok, refuse, type Answer } from '../rules/refusal';
import { checkPassword } from './passwords';
import { hashSecret, newSecret } from './secrets';
import { findUser } from './users';

export const MAX_TOKENS = 20;

export async function issueToken(db: Queries, userId: string, label: string, now: number): Promise<string> {
  const token = `holdout_${newSecret()}`;
  await db.insert(apiTokens).values({ userId, label, hash: hashSecret(token), createdAt: now });
  return token;
}

export async function listTokens(
  arena: Arena,
  { account }: SignedIn,
): Promise<Answer<{ tokens: { id: string; label: string; createdAt: number }[] }>> {
  const tokens = await arena.db
    .select({ id: apiTokens.id, label: apiTokens.label, createdAt: apiTokens.createdAt })
    .from(apiTokens)
    .where(eq(apiTokens.userId, account.id))
    .orderBy(apiTokens.createdAt);
  return ok({ tokens });
}

export async function createToken(
  arena: Arena,
  { account }: SignedIn,
  { label }: { label: string },
): Promise<Answer<{ token: string }>> {
  if ((await arena.db.$count(apiTokens, eq(apiTokens.userId, account.id))) >= MAX_TOKENS) {
    return refuse('limit', `An account may have ${MAX_TOKENS} API tokens. Revoke one first.`);
  }
  return ok({ token: await issueToken(arena.db, account.id, label, arena.now()) });
}

/** Guesses made here count together with those made at the sign-in page from unknown browsers. */
export async function signInForToken(
  arena: Arena,
  caller: Caller,
  { handle, password, label }: InputOf<typeof accountProtocol, 'token:sign-in'>,
): Promise<Answer<{ token: string }>> {
  const noMatch = refuse('sign-in', "That handle and password don't match.");
  const user = await findUser(arena.db, handle);
  if (!user?.passwordHash) return noMatch;
  const checked = await checkPassword(arena, { id: user.id, passwordHash: user.passwordHash }, password, null);
  if (!checked.ok) return checked;
  return checked.right ? createToken(arena, { ...caller, account: user }, { label }) : noMatch;
}

async function revoke(arena: Arena, which: SQL | undefined): Promise<boolean> {
  const [revoked] = await arena.db.delete(apiTokens).where(which).returning({ userId: apiTokens.userId });
  if (revoked) arena.signals.send({ kind: 'account', userId: revoked.userId });
  return revoked !== undefined;
}

export async function revokeToken(
  arena: Arena,
  { account }: SignedIn,
  { tokenId }: { tokenId: string },
): Promise<Answer> {
  const revoked = await revoke(arena, and(eq(apiTokens.id, tokenId), eq(apiTokens.userId, account.id)));
  return revoked ? ok() : refuse('not-found', 'You have no such token.');
}

/** Having a token is enough to revoke it, and one that is gone already is no error. */
export async function signOutToken(arena: Arena, _caller: Caller, { token }: { token: string }): Promise<Answer> {
  await revoke(arena, eq(apiTokens.hash, hashSecret(token)));
  return ok();
}
