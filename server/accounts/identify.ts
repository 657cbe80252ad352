import type { IncomingHttpHeaders } from 'node:http';
import { parse as parseCookies } from 'cookie';
import { and, eq, sql } from 'drizzle-orm';
import { decode } from 'next-auth/jwt';
import { apiTokens, users } from '../../db/schema';
import { perArena, type Arena } from '../arena';
import { ok, refuse, type Answer } from '../rules/refusal';
import type { Account } from '../rules/roles';
import { hashSecret } from './secrets';
import { readArenaSettings } from './settings';
import { accountColumns } from './users';

export const COOKIE = 'next-auth.session-token';

const lookups = perArena(({ db }) => ({
  secret: undefined as string | undefined,
  byToken: db
    .select(accountColumns)
    .from(apiTokens)
    .innerJoin(users, eq(users.id, apiTokens.userId))
    .where(eq(apiTokens.hash, sql.placeholder('hash')))
    .prepare('account_by_token'),
  byCookie: db
    .select(accountColumns)
    .from(users)
    .where(and(eq(users.id, sql.placeholder('id')), eq(users.signInEpoch, sql.placeholder('epoch'))))
    .prepare('account_by_cookie'),
}));

export async function accountOfCookie(arena: Arena, header: string | undefined): Promise<Account | null> {
  const cookies = parseCookies(header ?? '');
  const token = cookies[`__Secure-${COOKIE}`] ?? cookies[COOKIE];
  if (!token) return null;
  const state = lookups(arena);
  state.secret ??= (await readArenaSettings(arena.db)).signInSecret;
  const claims = await decode({ token, secret: state.secret }).catch(() => null);
  return claims ? ((await state.byCookie.execute({ id: claims.sub, epoch: claims.epoch }))[0] ?? null) : null;
}

/** A browser sends our cookie along with other sites' requests too, and says in Origin whose request it is. */
function fromAnotherSite({ origin, host, 'x-forwarded-host': forwardedHost }: IncomingHttpHeaders): boolean {
  if (origin === undefined) return false;
  const sender = URL.canParse(origin) ? new URL(origin).host : null;
  return sender !== host && sender !== forwardedHost;
}

/** Who is behind a request or a handshake. With neither a token nor a cookie, a spectator. */
export async function identify(
  arena: Arena,
  headers: IncomingHttpHeaders,
  token?: unknown,
): Promise<Answer<{ account: Account | null }>> {
  const bearer = token ?? /^Bearer +(.*)$/i.exec(headers.authorization ?? '')?.[1];
  if (bearer !== undefined) {
    const [account] = await lookups(arena).byToken.execute({ hash: hashSecret(String(bearer)) });
    return account ? ok({ account }) : refuse('sign-in', 'That API token is unknown or has been revoked.');
  }
  if (headers.cookie && fromAnotherSite(headers))
    return refuse('forbidden', 'A sign-in cookie works only on this site.');
  return ok({ account: await accountOfCookie(arena, headers.cookie) });
}
