import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

/** Runs a chore again and again, never overlapping itself, until the returned function is called. */
export function repeat(log: Logger, chore: string, gapMs: number, work: () => Promise<void>): () => Promise<void> {
  const stopper = new AbortController();
  const loop = (async (): Promise<void> => {
    let failing = false;
    while (await sleep(gapMs, true, { signal: stopper.signal }).catch(() => false)) {
      try {
        await work();
        failing = false;
      } catch (error) {
        if (!failing) log.warn({ err: error }, `could not ${chore}; will keep trying`);
        failing = true;
      }
    }
  })();
  return () => {
    stopper.abort();
    return loop;
  };
}
