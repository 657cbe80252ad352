import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { perArena, type Arena } from '../arena';
import { queueHealth } from '../cluster/capacity';
import { delegate, type Errand } from '../cluster/errands';
import { drawnLab, drawRows, type DrawnLab } from '../labs/store-draws';
import type { Check, Coaching, CoachReport } from '../protocol/coach';
import { ok, type Answer } from '../rules/refusal';
import type { Sandbox } from '../sandbox/types';
import { setUpBench, type Subject } from './bench';
import { examine } from './examine';

/** With more jobs than this in the queue for each judge, the coach stays out of the way. */
const BUSY_JOBS = 20;
/** Code that sleeps uses no CPU, so the budget alone wouldn't end it. */
const PATIENCE_MS = 60_000;

/** One Try of one account. */
export interface Turn {
  userId: string;
  startedAt: number;
}

type Request = Subject & { key: string };

/** When each account last began a Try, on any node, and the coaching that this node has asked for. */
const coaching = perArena((arena) => {
  const latest = new LRUCache<string, number>({ max: 10_000 });
  arena.signals.on((signal) => {
    if (signal.kind === 'try') latest.set(signal.userId, Math.max(signal.startedAt, latest.get(signal.userId) ?? 0));
  });
  return { latest, underWay: new Map<string, Promise<void>>() };
});

function isLatest(arena: Arena, { userId, startedAt }: Turn): boolean {
  return (coaching(arena).latest.get(userId) ?? 0) <= startedAt;
}

function isCrowded(sandbox: Sandbox): boolean {
  const { waiting, slots } = sandbox.load();
  return waiting > slots / 2;
}

function tell(arena: Arena, { userId }: Turn, report: CoachReport): void {
  arena.signals.send({ kind: 'push', userIds: [userId], push: { event: 'coach:report', payload: report } });
}

export const coachErrand: Errand<Request & { turn: Turn; drawId: string }, Answer> = {
  name: 'coach',
  async run(arena, sandbox, { turn, drawId, key, ...subject }) {
    const until = Date.now() + PATIENCE_MS;
    const mayGoOn = (): boolean => isLatest(arena, turn) && !isCrowded(sandbox) && Date.now() < until;
    const [{ spec }, { problem }] = await Promise.all([drawnLab(arena, drawId), drawRows(arena, drawId)]);
    const bench = setUpBench(sandbox, spec, { trainX: problem.trainX, trainY: problem.trainY }, subject, mayGoOn);
    let checks: Check[] = [];
    for await (const check of examine(bench)) {
      checks = [...checks, check];
      tell(arena, turn, { key, state: 'checking', checks });
    }
    tell(arena, turn, { key, state: bench.stopped() ? 'cut-short' : 'done', checks });
    return ok();
  },
};

/** Begins a Try: whichever node is probing this account's earlier code stops after its present execution. */
export function dismissCoach(arena: Arena, userId: string): Turn {
  const turn = { userId, startedAt: Math.max(arena.now(), (coaching(arena).latest.get(userId) ?? 0) + 1) };
  arena.signals.send({ kind: 'try', ...turn });
  return turn;
}

async function coach(arena: Arena, turn: Turn, drawId: string, request: Request): Promise<void> {
  // The Try's own answer leaves first.
  await nextTurn();
  try {
    if (isLatest(arena, turn) && (await delegate(arena, coachErrand, { ...request, turn, drawId })).ok) return;
  } catch (error) {
    arena.log.warn({ err: error }, 'the coach failed');
  }
  tell(arena, turn, { key: request.key, state: 'cut-short', checks: [] });
}

/**
 * Starts the probes and doesn't wait for them. Only a Try that has been paid for gets here, and an account's coachings
 * take turns, so each account adds at most one background job at a time.
 */
export async function callCoach(arena: Arena, turn: Turn, lab: DrawnLab, request: Request): Promise<Coaching> {
  if (lab.spec.probes.length === 0) return 'off';
  const queueIsLong = (await queueHealth(arena)).jobs > BUSY_JOBS * Math.max(1, arena.nodes.judges().length);
  if (queueIsLong || (arena.sandbox && isCrowded(arena.sandbox))) return 'busy';
  const { underWay } = coaching(arena);
  const work: Promise<void> = (underWay.get(turn.userId) ?? Promise.resolve())
    .then(() => coach(arena, turn, lab.drawId, request))
    .finally(() => underWay.get(turn.userId) === work && underWay.delete(turn.userId));
  underWay.set(turn.userId, work);
  return 'checking';
}
