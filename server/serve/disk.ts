import { statfsSync } from 'node:fs';

/** Left for verdicts, clocks and PostgreSQL's log, which stops the whole server if it can't be written. */
const RESERVE_BYTES = 64 * 1024 * 1024;
const FRESH_MS = 250;

/** Says whether the disk under a folder is too full to take new work. */
export function watchDisk(dir: string): () => boolean {
  let reading = { at: -Infinity, full: false };
  return () => {
    if (performance.now() - reading.at > FRESH_MS) {
      const { bavail, bsize } = statfsSync(dir);
      reading = { at: performance.now(), full: bavail * bsize < RESERVE_BYTES };
    }
    return reading.full;
  };
}
