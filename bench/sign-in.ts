import type { Server } from './server';
import { check } from './stats';

function cookiesOf(response: Response): string {
  return response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');
}

/** Through next-auth, as a browser does it. */
export async function signIn({ url }: Server, credentials: Record<string, string>): Promise<string> {
  const form = await fetch(`${url}/api/auth/csrf`);
  const body = new URLSearchParams({ ...credentials, ...((await form.json()) as object), json: 'true' });
  const cookie = cookiesOf(
    await fetch(`${url}/api/auth/callback/credentials`, { method: 'POST', body, headers: { cookie: cookiesOf(form) } }),
  );
  check(cookie.includes('session-token'), 'a sign-in was refused');
  return cookie;
}
