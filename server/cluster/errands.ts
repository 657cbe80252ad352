import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import type { Arena } from '../arena';
import { refuse, type Answer, type Refusal } from '../rules/refusal';
import type { Sandbox } from '../sandbox/types';

/** Work that needs a sandbox and that someone is waiting for. Input and result are JSON, since they may cross nodes. */
export interface Errand<Input, Result extends Answer> {
  name: string;
  run(arena: Arena, sandbox: Sandbox, input: Input): Promise<Result>;
}

export interface ErrandJob {
  errandId: string;
  name: string;
  /** As text, because JSON in PostgreSQL can't hold every string. */
  input: string;
}

const PATIENCE_MS = 180_000;

/** Runs an errand here if this node has a sandbox, and otherwise on a worker, behind every scored submission. */
export async function delegate<Input, Result extends Answer>(
  arena: Arena,
  errand: Errand<Input, Result>,
  input: Input,
): Promise<Result | Refusal> {
  if (arena.sandbox) return errand.run(arena, arena.sandbox, input);
  if (arena.nodes.judges().length === 0) return refuse('unavailable', 'No judge is running. Try again in a moment.');

  const job: ErrandJob = { errandId: randomUUID(), name: errand.name, input: JSON.stringify(input) };
  let stopListening: (() => void) | undefined;
  let timer: NodeJS.Timeout | undefined;
  const answer = new Promise<Result | Refusal>((resolve) => {
    timer = setTimeout(
      () => resolve(refuse('unavailable', 'No judge answered in time. Try again.')),
      PATIENCE_MS,
    ).unref();
    stopListening = arena.signals.on((signal) => {
      if (signal.kind === 'errand' && signal.errandId === job.errandId) resolve(signal.result as Result);
    });
  });
  try {
    await arena.db.execute(sql`select graphile_worker.add_job('errand', ${JSON.stringify(job)}::json, priority => 1)`);
    return await answer;
  } finally {
    clearTimeout(timer);
    stopListening?.();
  }
}
