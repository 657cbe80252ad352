import { randomUUID } from 'node:crypto';
import { eq, lt, sql } from 'drizzle-orm';
import type { Logger } from 'pino';
import { only, type Database } from '../../db/client';
import { nodes } from '../../db/schema';
import { repeat } from './repeat';
import type { Signals } from './signals';

export type JudgeReport = NonNullable<typeof nodes.$inferSelect.judge>;

/** This node's place among the others. */
export interface Nodes {
  now(): number;
  /** What this node tells the others. */
  self: { judge: (() => JudgeReport) | null; online: Set<string> };
  /** The judges that are alive, this node's included. */
  judges(): JudgeReport[];
  /** The accounts with a socket on any node. */
  online(): Promise<Set<string>>;
  /** Whether the database has answered lately. */
  connected(): boolean;
  beat(): Promise<void>;
  leave(): Promise<void>;
}

const BEAT_MS = 1_000;
const DEAD_AFTER_MS = 5_000;

export async function joinNodes(db: Database, signals: Signals, log: Logger): Promise<Nodes> {
  const id = randomUUID();
  const self: Nodes['self'] = { judge: null, online: new Set() };
  let otherJudges: JudgeReport[] = [];
  let offsetMs = 0;
  let lastBeat = 0;
  let latest = 0;

  async function beat(): Promise<void> {
    const row = { seenAt: sql`now()`, judge: self.judge?.() ?? null, online: [...self.online] };
    await db
      .insert(nodes)
      .values({ id, ...row })
      .onConflictDoUpdate({ target: nodes.id, set: row });
    const alive = await db.select({ id: nodes.id, judge: nodes.judge, seenAt: nodes.seenAt }).from(nodes);
    await readDatabaseTime();
    lastBeat = Date.now();
    const deadline = now() - DEAD_AFTER_MS;
    otherJudges = alive.flatMap((node) =>
      node.id !== id && node.seenAt >= deadline && node.judge ? [node.judge] : [],
    );
    if (alive.some((node) => node.seenAt < deadline)) await buryNodesSeenBefore(deadline);
  }

  /** The database read its clock between our two readings, so the offset is corrected only when it can't be right. */
  async function readDatabaseTime(): Promise<void> {
    const before = Date.now();
    const { ms } = only(
      await db.$client<{ ms: number }[]>`select extract(epoch from clock_timestamp())::float8 * 1000 as ms`,
    );
    offsetMs = Math.min(Math.max(offsetMs, Math.floor(ms) - Date.now()), Math.ceil(ms) - before);
  }

  async function buryNodesSeenBefore(deadline: number): Promise<void> {
    await db.delete(nodes).where(lt(nodes.seenAt, deadline));
    // It may have died between a commit and the signal for it.
    signals.send({ kind: 'resync' });
  }

  /** Never steps back by a correction of a moment, which would reorder receipts. */
  function now(): number {
    const time = Date.now() + offsetMs;
    return (latest = time < latest && time > latest - BEAT_MS ? latest : time);
  }

  await beat();
  const stopBeating = repeat(log, 'reach the database', BEAT_MS, beat);

  return {
    now,
    self,
    beat,
    judges: () => (self.judge ? [self.judge(), ...otherJudges] : otherJudges),
    connected: () => Date.now() - lastBeat < DEAD_AFTER_MS,
    async online() {
      const rows = await db.select({ id: nodes.id, online: nodes.online }).from(nodes);
      return new Set([...self.online, ...rows.flatMap((node) => (node.id === id ? [] : node.online))]);
    },
    async leave() {
      await stopBeating();
      await db.delete(nodes).where(eq(nodes.id, id));
    },
  };
}
