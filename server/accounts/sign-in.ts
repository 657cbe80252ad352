import { parse as parseCookies } from 'cookie';
import { eq } from 'drizzle-orm';
import type { NextAuthOptions, User } from 'next-auth';
import { users } from '../../db/schema';
import type { Arena } from '../arena';
import { handle as handleSchema } from '../protocol/accounts';
import { ok, refuse, type Answer } from '../rules/refusal';
import { LINKING_PATH } from '../rules/sign-on';
import type { SignOnSettings } from '../settings';
import { deviceCookie, knownDevice } from './devices';
import { accountOfCookie } from './identify';
import { accountOfIdentity, type Identity } from './identities';
import { checkPassword } from './passwords';
import { spendSecret } from './secrets';
import { identityOf, signOnProvider } from './single-sign-on';
import { findUser } from './users';

declare module 'next-auth' {
  interface User {
    epoch: number;
  }
}

/** One request to next-auth. */
export interface Visit {
  cookies: string | undefined;
  https: boolean;
  setCookie(header: string): void;
}

export interface SignInSetup {
  secret: string;
  provider: SignOnSettings | undefined;
  /** Called after each sign-on that brought a verified address. */
  onAddress(userId: string): Promise<void>;
}

type Credentials = Partial<Record<'handle' | 'password' | 'ticket', unknown>>;

async function checkCredentials(
  arena: Arena,
  secret: string,
  { cookies }: Visit,
  { handle, password, ticket }: Credentials,
): Promise<Answer<{ user: User | null }>> {
  if (typeof ticket === 'string') {
    const userId = (await spendSecret(arena.db, 'ticket', ticket, arena.now()))?.userId;
    const [found] = userId ? await arena.db.select().from(users).where(eq(users.id, userId)) : [];
    return ok({ user: found ? { id: found.id, epoch: found.signInEpoch } : null });
  }
  const parsed = handleSchema.safeParse(handle);
  const found = parsed.success ? await findUser(arena.db, parsed.data) : undefined;
  if (!found?.passwordHash || typeof password !== 'string' || password.length > 200) return ok({ user: null });
  const user = { id: found.id, epoch: found.signInEpoch };
  const device = knownDevice(secret, user, cookies);
  const checked = await checkPassword(arena, { id: found.id, passwordHash: found.passwordHash }, password, device);
  return checked.ok ? ok({ user: checked.right ? user : null }) : checked;
}

/** The account, or the page that says why there is none. Linking is only ever what the account page asked for. */
async function signOn(arena: Arena, { cookies, https }: Visit, identity: Identity): Promise<User | string> {
  const goingTo = parseCookies(cookies ?? '')[`${https ? '__Secure-' : ''}next-auth.callback-url`];
  const linking = goingTo?.endsWith(LINKING_PATH);
  const account = linking ? await accountOfCookie(arena, cookies) : null;
  if (linking && !account) return '/sign-in?next=/account';
  return (await accountOfIdentity(arena, identity, account?.id)) ?? '/account?error=Taken';
}

/** The cookie holds only an id and an epoch. Who that is, and whether it still counts, is looked up on each use. */
export function nextAuthOptions(
  arena: Arena,
  { secret, provider, onAddress }: SignInSetup,
  visit: Visit,
): NextAuthOptions {
  // next-auth hands the text of whatever is thrown to the browser, so a fault's own is kept from it.
  const logFault = (error: unknown): void => arena.log.error({ err: error }, 'a sign-in failed');
  return {
    secret,
    session: { strategy: 'jwt' },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    providers: [
      {
        id: 'credentials',
        name: 'Handle and password',
        type: 'credentials',
        credentials: { handle: {}, password: {}, ticket: {} },
        async authorize(credentials) {
          const answer = await checkCredentials(arena, secret, visit, credentials ?? {}).catch((error: unknown) => {
            logFault(error);
            return refuse('unavailable', 'The server could not check your password. Try again in a moment.');
          });
          if (!answer.ok) throw new Error(answer.message);
          return answer.user;
        },
      },
      ...(provider ? [signOnProvider(provider)] : []),
    ],
    callbacks: {
      async signIn({ user, profile }) {
        if (!profile) return true;
        const identity = identityOf(profile);
        const found = await signOn(arena, visit, identity).catch((error: unknown) => {
          logFault(error);
          return '/sign-in?error=Callback';
        });
        if (typeof found === 'string') return found;
        if (identity.email) await onAddress(found.id).catch(logFault);
        // With no adapter, this same object goes on to the jwt callback.
        Object.assign(user, found);
        return true;
      },
      jwt: ({ token, user }) => (user ? { sub: user.id, epoch: user.epoch } : token),
    },
    events: { signIn: ({ user }) => visit.setCookie(deviceCookie(secret, user, visit.cookies, visit.https)) },
    logger: {
      // The rest of what next-auth reports can hold a person's profile.
      error: (code, about) =>
        arena.log.warn({ code, why: ('error' in about ? (about.error as Error) : about).message }, 'a sign-in failed'),
      warn: () => undefined,
    },
  };
}
