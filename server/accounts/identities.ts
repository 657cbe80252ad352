import { and, eq, sql } from 'drizzle-orm';
import { errorCode, only, UNIQUE_VIOLATION, type Queries } from '../../db/client';
import { identities, users } from '../../db/schema';
import type { Arena } from '../arena';
import type { SignedIn } from '../command';
import { ok, refuse, type Answer } from '../rules/refusal';
import { isMadeUp, makeUpHandle } from './made-up-handles';
import { createUser, handleKey, handleTaken } from './users';

/** What a provider has vouched for. */
export interface Identity {
  issuer: string;
  subject: string;
  /** Null unless it is verified. */
  email: string | null;
}

async function createNameless(tx: Queries, now: number): Promise<string> {
  for (;;) {
    const created = await createUser(tx, { handle: makeUpHandle(), role: 'student', passwordHash: null }, now);
    if (created.ok) return created.account.id;
  }
}

/**
 * The account of an identity, which is made if there is none. With `linkTo` it must be that account, and the result is
 * null if either is spoken for. A handle or an address never selects an account.
 */
export async function accountOfIdentity(
  arena: Arena,
  { issuer, subject, email }: Identity,
  linkTo?: string,
): Promise<{ id: string; epoch: number } | null> {
  return arena.db.transaction(async (tx) => {
    // Two tabs that sign in for the first time together make one account.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${issuer}), hashtext(${subject}))`);
    const [known] = await tx
      .select()
      .from(identities)
      .where(and(eq(identities.issuer, issuer), eq(identities.subject, subject)));
    if (known && linkTo && known.userId !== linkTo) return null;
    const userId = known?.userId ?? linkTo ?? (await createNameless(tx, arena.now()));
    if (!known) {
      const added = await tx.insert(identities).values({ issuer, subject, userId }).onConflictDoNothing().returning();
      if (added.length === 0) return null;
    }
    return only(
      await tx
        .update(users)
        .set({ email })
        .where(eq(users.id, userId))
        .returning({ id: users.id, epoch: users.signInEpoch }),
    );
  });
}

export interface WaysIn {
  password: boolean;
  linked: boolean;
  email: string | null;
  /** Whether the handle is still the one that was made up at the first sign-on. */
  mayChooseHandle: boolean;
}

export async function readWaysIn(arena: Arena, { account }: SignedIn): Promise<Answer<WaysIn>> {
  const { passwordHash, email, handle } = only(await arena.db.select().from(users).where(eq(users.id, account.id)));
  const linked = (await arena.db.$count(identities, eq(identities.userId, account.id))) > 0;
  return ok({ password: passwordHash !== null, linked, email, mayChooseHandle: linked && isMadeUp(handle) });
}

/** Once only, like a handle chosen at sign-up, so that a rename by staff stands. */
export async function chooseHandle(arena: Arena, caller: SignedIn, { handle }: { handle: string }): Promise<Answer> {
  const ways = await readWaysIn(arena, caller);
  if (!ways.ok) return ways;
  if (!ways.mayChooseHandle)
    return refuse('conflict', "You have chosen your handle. Your class's staff can change it.");
  const userId = caller.account.id;
  try {
    await arena.db
      .update(users)
      .set({ handle, handleKey: handleKey(handle) })
      .where(eq(users.id, userId));
  } catch (error) {
    if (errorCode(error) === UNIQUE_VIOLATION) return handleTaken(handle);
    throw error;
  }
  arena.signals.send({ kind: 'account', userId });
  return ok();
}

export async function unlink(arena: Arena, caller: SignedIn): Promise<Answer> {
  const ways = await readWaysIn(arena, caller);
  if (!ways.ok) return ways;
  if (!ways.password) return refuse('conflict', 'This account has no password, so you could not sign in again.');
  await arena.db.transaction(async (tx) => {
    await tx.delete(identities).where(eq(identities.userId, caller.account.id));
    await tx.update(users).set({ email: null }).where(eq(users.id, caller.account.id));
  });
  return ok();
}
