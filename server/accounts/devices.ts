import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { parse as parseCookies, serialize } from 'cookie';

/*
 * A browser that has signed in to an account keeps a mark that only we can make. The mark signs nobody in: it gives that
 * browser a count of wrong passwords of its own, which other people's guesses don't touch.
 */
const COOKIE = 'holdout.device';
/** A computer in a lab serves many students. */
const MOST_MARKS = 30;
const NONCE_LENGTH = 12;

interface Holder {
  id: string;
  epoch: number;
}

function markFor(secret: string, { id, epoch }: Holder, nonce: string): string {
  return nonce + createHmac('sha256', secret).update(`device ${id} ${epoch} ${nonce}`).digest('hex').slice(0, 24);
}

function marksIn(cookies: string | undefined): string[] {
  const marks = parseCookies(cookies ?? '')[COOKIE]?.split('.') ?? [];
  return marks.filter((mark) => /^[0-9a-f]{36}$/.test(mark)).slice(0, MOST_MARKS);
}

function findMark(secret: string, holder: Holder, cookies: string | undefined): string | undefined {
  return marksIn(cookies).find((mark) =>
    timingSafeEqual(Buffer.from(mark), Buffer.from(markFor(secret, holder, mark.slice(0, NONCE_LENGTH)))),
  );
}

/** A name for this browser, if it has signed in to the account since its password was last set. */
export function knownDevice(secret: string, holder: Holder, cookies: string | undefined): string | null {
  return findMark(secret, holder, cookies)?.slice(0, NONCE_LENGTH) ?? null;
}

/** The Set-Cookie header that makes this browser known to the account. */
export function deviceCookie(secret: string, holder: Holder, cookies: string | undefined, secure: boolean): string {
  const own =
    findMark(secret, holder, cookies) ?? markFor(secret, holder, randomBytes(NONCE_LENGTH / 2).toString('hex'));
  const marks = [...new Set([own, ...marksIn(cookies)])].slice(0, MOST_MARKS);
  const maxAge = 365 * 24 * 3_600;
  return serialize(COOKIE, marks.join('.'), { path: '/api/auth', httpOnly: true, sameSite: 'lax', secure, maxAge });
}
