import { eq } from 'drizzle-orm';
import { only, type Queries } from '../../db/client';
import { oneTimeSecrets, users } from '../../db/schema';
import type { Arena } from '../arena';
import type { Caller, InputOf, SignedIn } from '../command';
import type { accountProtocol } from '../protocol/accounts';
import { ok, refuse, type Answer } from '../rules/refusal';
import type { Account } from '../rules/roles';
import { checkPassword, hashPassword } from './passwords';
import { findSecret, issueSecret, spendSecret } from './secrets';
import { readArenaSettings } from './settings';
import { createUser, replacePassword } from './users';

type Input<Name extends keyof typeof accountProtocol> = InputOf<typeof accountProtocol, Name>;

/** The ticket signs the account in once, which saves hashing its password a second time in a rush. */
export type Welcomed = Answer<{ ticket: string }>;

const DEAD_LINK = refuse('not-found', 'This link has been used or has expired. Ask for a new one.');

export async function whoAmI(
  arena: Arena,
  { account }: Caller,
): Promise<Answer<{ account: Account | null; openSignUp: boolean }>> {
  return ok({ account, openSignUp: (await readArenaSettings(arena.db)).openSignUp });
}

/** Creates a student's account, and whatever `also` adds to it, in one step. */
export async function createStudent(
  arena: Arena,
  { handle, password }: Input<'account:sign-up'>,
  also?: (tx: Queries, account: Account) => Promise<void>,
): Promise<Welcomed> {
  const hashed = await hashPassword(password, false);
  if (!hashed.ok) return hashed;
  const { passwordHash } = hashed;
  return arena.db.transaction(async (tx) => {
    const created = await createUser(tx, { handle, role: 'student', passwordHash }, arena.now());
    if (!created.ok) return created;
    await also?.(tx, created.account);
    return ok({ ticket: await issueSecret(tx, 'ticket', created.account.id, arena.now()) });
  });
}

export async function signUp(arena: Arena, _caller: Caller, input: Input<'account:sign-up'>): Promise<Welcomed> {
  if (!(await readArenaSettings(arena.db)).openSignUp) {
    return refuse('closed', "Sign-up is closed here. Use your class's join code to create an account.");
  }
  return createStudent(arena, input);
}

function welcomePath(secret: string): string {
  return `/welcome/${secret}`;
}

/** The path of a link that creates the admin, or null once there is one. */
export async function adminLink(db: Queries, now: number): Promise<string | null> {
  return (await hasAdmin(db)) ? null : welcomePath(await issueSecret(db, 'admin', null, now));
}

export async function resetLink(db: Queries, userId: string, now: number): Promise<string> {
  return welcomePath(await issueSecret(db, 'reset', userId, now));
}

async function hasAdmin(db: Queries): Promise<boolean> {
  return (await db.select({ id: users.id }).from(users).where(eq(users.role, 'admin')).limit(1)).length > 0;
}

export async function describeLink(
  arena: Arena,
  _caller: Caller,
  { token }: Input<'account:link'>,
): Promise<Answer<{ purpose: 'admin' | 'reset'; handle: string | null }>> {
  const link = await findSecret(arena.db, token, arena.now());
  if (!link || link.purpose === 'ticket') return DEAD_LINK;
  if (link.userId === null) return (await hasAdmin(arena.db)) ? DEAD_LINK : ok({ purpose: link.purpose, handle: null });
  const { handle } = only(await arena.db.select({ handle: users.handle }).from(users).where(eq(users.id, link.userId)));
  return ok({ purpose: link.purpose, handle });
}

export async function redeemLink(arena: Arena, caller: Caller, input: Input<'account:redeem'>): Promise<Welcomed> {
  const link = await describeLink(arena, caller, input);
  if (!link.ok) return link;
  const { handle, token } = input;
  const hashed = await hashPassword(input.password, true);
  if (!hashed.ok) return hashed;
  const { passwordHash } = hashed;
  if (link.purpose === 'reset') {
    return setPassword(arena, passwordHash, async (tx) => (await spendSecret(tx, 'reset', token, arena.now()))?.userId);
  }
  if (!handle) return refuse('bad-input', "handle can't be empty.");
  return arena.db.transaction(async (tx) => {
    // Locked and not yet spent, so that a taken handle leaves the link good.
    const links = await tx.select().from(oneTimeSecrets).where(eq(oneTimeSecrets.purpose, 'admin')).for('update');
    if (links.length === 0) return DEAD_LINK;
    const created = await createUser(tx, { handle, role: 'admin', passwordHash }, arena.now());
    if (!created.ok) return created;
    await tx.delete(oneTimeSecrets).where(eq(oneTimeSecrets.purpose, 'admin'));
    return ok({ ticket: await issueSecret(tx, 'ticket', created.account.id, arena.now()) });
  });
}

export async function changePassword(
  arena: Arena,
  { account }: SignedIn,
  input: Input<'account:password'>,
): Promise<Welcomed> {
  const { passwordHash } = only(await arena.db.select().from(users).where(eq(users.id, account.id)));
  if (!passwordHash) return refuse('conflict', 'This account has no password to change.');
  const checked = await checkPassword(arena, { id: account.id, passwordHash }, input.current, 'signed-in');
  if (!checked.ok) return checked;
  if (!checked.right) return refuse('forbidden', 'That is not your current password.');
  const hashed = await hashPassword(input.password, true);
  return hashed.ok ? setPassword(arena, hashed.passwordHash, async () => account.id) : hashed;
}

async function setPassword(
  arena: Arena,
  passwordHash: string,
  whose: (tx: Queries) => Promise<string | null | undefined>,
): Promise<Welcomed> {
  const done = await arena.db.transaction(async (tx) => {
    const userId = await whose(tx);
    if (!userId) return null;
    await replacePassword(tx, userId, passwordHash);
    return { userId, ticket: await issueSecret(tx, 'ticket', userId, arena.now()) };
  });
  if (!done) return DEAD_LINK;
  arena.signals.send({ kind: 'account', userId: done.userId });
  return ok({ ticket: done.ticket });
}
