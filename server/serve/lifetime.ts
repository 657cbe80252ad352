import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';

/** Past this, work that is still under way is left to the queue. */
const DRAIN_MS = 15_000;

type Cleanup = () => unknown;

/**
 * Runs `start`, then waits for a signal to stop. Whatever was deferred is undone in reverse, after a failed start too.
 * A second signal ends the process at once.
 */
export async function runUntilStopped(start: (defer: (cleanup: Cleanup) => void) => Promise<void>): Promise<never> {
  // After a rush V8 would let the heap quadruple before collecting it. Dead buffers pile up meanwhile, and the allocator
  // never hands their memory back.
  setFlagsFromString('--heap-growing-percent=30');
  const cleanups: Cleanup[] = [];
  const stopped = new Promise<void>((resolve) => {
    let firstAt: number | undefined;
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      process.on(signal, () => {
        // npm passes on the Ctrl-C that the terminal has already sent us, which is not a second one.
        if (Date.now() - (firstAt ??= Date.now()) > 1_000) process.exit(1);
        resolve();
      });
    }
  });
  try {
    await start((cleanup) => cleanups.unshift(cleanup));
    await stopped;
    console.log('Stopping.');
  } finally {
    for (const cleanup of cleanups) {
      await Promise.race([(async () => cleanup())(), sleep(DRAIN_MS)]).catch((error: Error) =>
        console.error(`holdout: while stopping: ${error.message}`),
      );
    }
  }
  process.exit(0);
}
