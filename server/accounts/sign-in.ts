import { verify } from '@node-rs/argon2';
import { eq } from 'drizzle-orm';
import type { NextAuthOptions, User } from 'next-auth';
import { users } from '../../db/schema';
import type { Arena } from '../arena';
import { handle as handleSchema } from '../protocol/accounts';
import { spendSecret } from './secrets';
import { readArenaSettings } from './settings';
import { findUser } from './users';

declare module 'next-auth' {
  interface User {
    epoch: number;
  }
}

type Credentials = Partial<Record<'handle' | 'password' | 'ticket', unknown>>;

async function authorize(arena: Arena, { handle, password, ticket }: Credentials): Promise<User | null> {
  if (typeof ticket === 'string') {
    const userId = (await spendSecret(arena.db, 'ticket', ticket, arena.now()))?.userId;
    const [user] = userId ? await arena.db.select().from(users).where(eq(users.id, userId)) : [];
    return user ? { id: user.id, epoch: user.signInEpoch } : null;
  }
  const parsed = handleSchema.safeParse(handle);
  const user = parsed.success ? await findUser(arena.db, parsed.data) : undefined;
  if (!user?.passwordHash || typeof password !== 'string') return null;
  return (await verify(user.passwordHash, password)) ? { id: user.id, epoch: user.signInEpoch } : null;
}

/** The cookie holds only an id and an epoch. Who that is, and whether it still counts, is looked up on each use. */
export async function nextAuthOptions(arena: Arena): Promise<NextAuthOptions> {
  return {
    secret: (await readArenaSettings(arena.db)).signInSecret,
    session: { strategy: 'jwt' },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    providers: [
      {
        id: 'credentials',
        name: 'Handle and password',
        type: 'credentials',
        credentials: { handle: {}, password: {}, ticket: {} },
        authorize: (credentials) => authorize(arena, credentials ?? {}),
      },
    ],
    callbacks: { jwt: ({ token, user }) => (user ? { sub: user.id, epoch: user.epoch } : token) },
  };
}
