import type { Logger } from 'pino';
import type { Database } from '../db/client';
import type { Nodes } from './cluster/nodes';
import type { Signals } from './cluster/signals';
import type { Language } from './rules/verdicts';
import type { Sandbox } from './sandbox/types';

/** All that is needed to judge a submission and tell its entrant. */
export interface Judgeable {
  submissionId: string;
  runId: string;
  tournamentId: string | null;
  drawId: string;
  userIds: string[];
  language: Language;
  code: string;
  /** For a rejudge that hasn't been applied yet. */
  background?: boolean;
}

/** The judge in this process. It starts on a job as soon as it is committed, without a trip through the queue. */
export interface LocalJudge {
  /** A flag that keeps every worker off a job while this node lives; null if the job is better left to them. */
  hold(language: Language): string | null;
  judge(submission: Judgeable): void;
  /** Gives up every held job to the queue, for when it is unknown whether one was committed or recorded. */
  letGo(): void;
}

/** What use cases work with. */
export interface Arena {
  db: Database;
  /** The database's time, so that nodes agree. */
  now(): number;
  /** Known in advance only for the embedded database. An external one says so by failing. */
  diskFull(): boolean;
  log: Logger;
  signals: Signals;
  nodes: Nodes;
  /** Both null on a node that doesn't judge. */
  sandbox: Sandbox | null;
  judge: LocalJudge | null;
}

/** State that belongs to one arena, such as a cache or a prepared statement, made when it is first wanted. */
export function perArena<State>(create: (arena: Arena) => State): (arena: Arena) => State {
  const states = new WeakMap<Arena, State>();
  return (arena) => {
    if (!states.has(arena)) states.set(arena, create(arena));
    return states.get(arena) as State;
  };
}
