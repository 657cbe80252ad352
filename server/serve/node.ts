import type { Logger } from 'pino';
import { forgetOldGuesses } from '../accounts/passwords';
import { dropExpiredSecrets } from '../accounts/secrets';
import type { Arena } from '../arena';
import { dropExpiredUploads } from '../authoring/uploads';
import { joinNodes } from '../cluster/nodes';
import { repeat } from '../cluster/repeat';
import { openSignals } from '../cluster/signals';
import { startJudging } from '../judge/worker';
import { attendToDueRuns } from '../runs/close';
import type { Sandbox } from '../sandbox/types';
import type { OpenDatabase } from './database';

export interface ArenaNode {
  arena: Arena;
  /** Lets the judgings under way finish. The database and the sandbox are the caller's to close. */
  stop(): Promise<void>;
}

/** One process's share of the arena: its signals, its heartbeat, the clocks and, given a sandbox, judging. */
export async function startNode(
  { db, url, embedded }: OpenDatabase,
  options: { log: Logger; sandbox: Sandbox | null; web: boolean },
): Promise<ArenaNode> {
  const { log, sandbox, web } = options;
  const signals = await openSignals(db, log);
  const nodes = await joinNodes(db, signals, log);
  const arena: Arena = {
    db,
    log,
    signals,
    nodes,
    now: nodes.now,
    diskFull: embedded?.diskFull ?? (() => false),
    sandbox: null,
    judge: null,
  };
  const stops = [
    repeat(log, 'close finished runs', 200, () => attendToDueRuns(arena)),
    repeat(log, 'drop expired links', 3_600_000, () => dropExpiredSecrets(db, arena.now())),
    repeat(log, 'forget old guesses', 3_600_000, () => forgetOldGuesses(db, arena.now())),
    repeat(log, 'drop expired uploads', 3_600_000, () => dropExpiredUploads(db, arena.now())),
  ];
  if (embedded) stops.push(repeat(log, 'restart PostgreSQL', 500, embedded.revive));
  if (sandbox) stops.push(await startJudging(arena, sandbox, url, web));
  return {
    arena,
    async stop() {
      await Promise.all(stops.map((stop) => stop()));
      await signals.flush();
      await nodes.leave();
    },
  };
}
