import { io, type Socket } from 'socket.io-client';
import type { CommandAnswer, CommandInput, CommandName } from '@/server/api/commands';
import { isChangingAccount, setChangingAccount } from '../_account/session';
import { NO_ANSWER } from './no-answer';

/** `connecting` lasts only until the first attempt has succeeded or failed. */
export type Connection = 'connecting' | 'online' | 'offline';

const ANSWER_TIMEOUT_MS = 20_000;
const RETRY_MS = 1_000;

let shared: Socket | undefined;
let connection: Connection = 'connecting';
const listeners = new Set<() => void>();

function setConnection(next: Connection): void {
  if (next === connection) return;
  connection = next;
  for (const listener of [...listeners]) listener();
}

/**
 * Someone else may have signed in to this browser since the page was drawn. Nothing is sent until the socket is known
 * to speak for the page's own account, or one person's draft could be saved as another's.
 */
async function confirmAccount(live: Socket): Promise<void> {
  const { id } = live;
  const me = await emit(live, 'account:me', {}, ANSWER_TIMEOUT_MS);
  if (live.id !== id) return;
  const same = me.ok && me.account?.id === document.body.dataset.account;
  if (same) setConnection('online');
  else if (!me.ok || isChangingAccount()) {
    setConnection('offline');
    setTimeout(() => live.id === id && confirmAccount(live), RETRY_MS);
  } else {
    setChangingAccount(true);
    location.reload();
  }
}

/** The page's one socket, opened on first use. */
export function socket(): Socket {
  if (shared) return shared;
  const transports = ['websocket', 'polling'];
  const live = io({ transports: [...transports], tryAllTransports: true, timeout: 8_000 });
  function dropped(): void {
    setConnection('offline');
    // socket.io retries by itself, except when it was the server that said no.
    if (!live.active) setTimeout(() => live.connect(), RETRY_MS * (1 + Math.random()));
  }
  live.on('connect', () => confirmAccount(live));
  live.on('disconnect', (reason) => {
    // Long-polling breaks like this behind a proxy that spreads requests over nodes, where only a websocket can last.
    if (reason === 'transport error' && transports[0] === 'polling')
      live.io.opts.transports = [...transports.reverse()];
    dropped();
  });
  live.on('connect_error', () => {
    // Some proxies don't refuse a websocket but leave it hanging, so the next attempt begins with the other transport.
    transports.reverse();
    live.io.opts.transports = [...transports];
    dropped();
  });
  addEventListener('offline', () => live.disconnect());
  addEventListener('online', () => live.disconnect().connect());
  return (shared = live);
}

export function currentConnection(): Connection {
  return connection;
}

export function onConnectionChange(listener: () => void): () => void {
  socket();
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function online(withinMs: number): Promise<boolean> {
  if (connection === 'online') return Promise.resolve(true);
  return new Promise((resolve) => {
    const timer = setTimeout(settle, withinMs);
    const stop = onConnectionChange(() => connection === 'online' && settle());
    function settle(): void {
      clearTimeout(timer);
      stop();
      resolve(connection === 'online');
    }
  });
}

function emit<Name extends CommandName>(
  live: Socket,
  name: Name,
  input: unknown,
  timeoutMs: number,
): Promise<CommandAnswer<Name>> {
  // socket.io would hold the command for the next connection, whose account is not confirmed yet.
  const answer = live.connected ? live.timeout(timeoutMs).emitWithAck(name, input) : Promise.resolve(NO_ANSWER);
  return answer.catch(() => NO_ANSWER);
}

/** Sends a command, waiting a little for a connection if need be. Never throws: silence is an `unavailable` refusal. */
export async function send<Name extends CommandName>(
  name: Name,
  input: CommandInput<Name>,
  timeoutMs = ANSWER_TIMEOUT_MS,
): Promise<CommandAnswer<Name>> {
  if (!(await online(connection === 'connecting' ? ANSWER_TIMEOUT_MS : 5_000))) return NO_ANSWER as CommandAnswer<Name>;
  return emit(socket(), name, input, timeoutMs);
}
