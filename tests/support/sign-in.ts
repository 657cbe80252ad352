import { encode } from 'next-auth/jwt';
import { readArenaSettings } from '@/server/accounts/settings';
import { nextAuthOptions } from '@/server/accounts/sign-in';
import type { TestArena } from './arena';

/** A browser at next-auth's route, without the pages. It resolves to the session cookie or null, or throws the refusal. */
export function signInBrowser() {
  let cookies: string | undefined;
  return async (t: TestArena, credentials: object) => {
    const secret = (await readArenaSettings(t.arena.db)).signInSecret;
    const visit = { cookies, https: false, setCookie: (header: string) => void (cookies = header.split(';')[0]) };
    const options: any = nextAuthOptions(t.arena, { secret, provider: undefined, onAddress: async () => {} }, visit);
    const user = await options.providers[0].authorize(credentials);
    if (!user) return null as never;
    await options.events.signIn({ user });
    return `next-auth.session-token=${await encode({ token: await options.callbacks.jwt({ token: {}, user }), secret })}`;
  };
}
