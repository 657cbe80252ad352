import { Server, type IncomingMessage, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { NextAuthOptions } from 'next-auth';
import PQueue from 'p-queue';
import { accountOfCookie } from '../accounts/identify';
import { readArenaSettings } from '../accounts/settings';
import { nextAuthOptions, type Visit } from '../accounts/sign-in';
import type { CommandAnswer, CommandInput, CommandName } from '../api/commands';
import { execute } from '../api/execute';
import { oneOffCaller } from '../api/once';
import type { Arena } from '../arena';
import { linkNewAddress } from '../grades/roster/new-address';
import { packageRoot } from '../paths';
import type { Refusal } from '../rules/refusal';
import type { Account } from '../rules/roles';
import type { SignOnSettings } from '../settings';
import { serveAsset } from './assets';

/** What pages are handed. Next.js loads modules again for itself, so this travels through one global symbol. */
export interface PageServices {
  authOptions(visit: Visit): NextAuthOptions;
  /** What people call the single sign-on provider, if there is one. */
  signOnName: string | null;
  accountOf(cookie: string | undefined): Promise<Account | null>;
  ask<Name extends CommandName>(
    account: Account | null,
    name: Name,
    input: CommandInput<Name>,
  ): Promise<CommandAnswer<Name> | Refusal>;
}

export type PageHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Pages share this process with submissions, which must not find hundreds of renders ahead of them. */
const RENDERS_AT_ONCE = 3;
/** A page that is waiting for something, or a slow reader, gives up its turn after this long. */
const TURN_MS = 250;

export async function openPages(arena: Arena, provider?: SignOnSettings): Promise<PageHandler> {
  const secret = (await readArenaSettings(arena.db)).signInSecret;
  const onAddress = (userId: string): Promise<void> => linkNewAddress(arena, userId);
  const services: PageServices = {
    authOptions: (visit) => nextAuthOptions(arena, { secret, provider, onAddress }, visit),
    signOnName: provider?.name ?? null,
    accountOf: (cookie) => accountOfCookie(arena, cookie),
    ask: (account, name, input) => execute(arena, oneOffCaller(arena, account), name, input),
  };
  Object.assign(globalThis, { [Symbol.for('holdout.services')]: services });
  // The arena has as many addresses as the room has ways to reach it, so next-auth must follow each request's own.
  Object.assign(process.env, { AUTH_TRUST_HOST: '1', NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' });

  const { default: next } = await import('next');
  // Next.js would otherwise claim the websocket upgrades of our server, which are socket.io's.
  const app = next({ dev: false, dir: packageRoot, quiet: true, httpServer: new Server() });
  await app.prepare();
  const render = app.getRequestHandler();
  const renders = new PQueue({ concurrency: RENDERS_AT_ONCE });
  return async (request, response) => {
    if (await serveAsset(request, response)) return;
    // Signing in waits in a line of its own, and files are not rendered.
    if (/^\/(api|_next)\//.test(request.url ?? '')) return render(request, response);
    let rendered: Promise<void> | undefined;
    await renders.add(
      () => request.destroyed || Promise.race([(rendered = render(request, response)), sleep(TURN_MS)]),
    );
    return rendered;
  };
}
