import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import type { Database } from '../../db/client';
import type { Push } from '../protocol/pushes';

/** News that something has been committed. It reaches this node at once, and the others through NOTIFY. */
export type Signal =
  | { kind: 'push'; userIds: string[]; push: Push }
  | { kind: 'run'; runId: string; tournamentId: string | null; userIds: string[] }
  /** With `rescored`, which judgings count has changed too. */
  | { kind: 'tournament'; tournamentId: string; rescored?: true }
  | { kind: 'labs' }
  | { kind: 'account'; userId: string }
  /** The account has begun a Try, so coaching of its earlier ones can stop. */
  | { kind: 'try'; userId: string; startedAt: number }
  | { kind: 'errand'; errandId: string; result: unknown }
  /** Signals may have been lost: trust no cache. */
  | { kind: 'resync' };

export interface Signals {
  send(signal: Signal): void;
  /** Returns a function that stops listening. */
  on(listener: (signal: Signal) => void): () => void;
  /** Resolves when everything sent so far has left this node. */
  flush(): Promise<void>;
}

const CHANNEL = 'holdout';
/** NOTIFY takes 8,000 bytes. The parts of a longer message share a transaction, so they arrive together and in order. */
const PART_BYTES = 5_700;
const BATCH_MS = 5;

export async function openSignals(db: Database, log: Logger): Promise<Signals> {
  const self = randomUUID();
  const listeners = new Set<(signal: Signal) => void>();
  let outbox: Signal[] = [];
  let sending = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let parts: Buffer[] = [];

  function deliver(signal: Signal): void {
    for (const listener of listeners) listener(signal);
  }

  async function transmit(): Promise<void> {
    if (outbox.length === 0) return;
    const message = Buffer.from(JSON.stringify(outbox));
    outbox = [];
    const count = Math.ceil(message.length / PART_BYTES);
    const payloads = Array.from(
      { length: count },
      (_, part) => `${self} ${part} ${count} ${message.toString('base64', part * PART_BYTES, (part + 1) * PART_BYTES)}`,
    );
    try {
      await db.$client`select pg_notify(${CHANNEL}, payload) from unnest(${payloads}::text[]) as payload`;
    } catch (error) {
      log.warn({ err: error }, 'could not signal the other nodes');
      outbox = [{ kind: 'resync' }];
      timer ??= setTimeout(() => void flush(), 1_000).unref();
    }
  }

  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    return (sending = sending.then(transmit));
  }

  function receive(payload: string): void {
    const [sender, part, count, data = ''] = payload.split(' ');
    if (sender === self) return;
    if (part === '0') parts = [];
    parts.push(Buffer.from(data, 'base64'));
    if (parts.length === Number(count)) (JSON.parse(Buffer.concat(parts).toString()) as Signal[]).forEach(deliver);
  }

  await db.$client.listen(CHANNEL, receive, () => deliver({ kind: 'resync' }));

  return {
    send(signal) {
      deliver(signal);
      outbox.push(signal);
      timer ??= setTimeout(() => void flush(), BATCH_MS);
    },
    on(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    flush,
  };
}
