import path from 'node:path';
import { ensureDataDir } from './data-dir';
import { tryLock } from './file-lock.mjs';

/** Claims the data folder for one arena, until the returned function is called or the process ends. */
export async function lockDataDir(dataDir: string): Promise<() => void> {
  ensureDataDir(dataDir);
  const release = tryLock(path.join(dataDir, 'arena.lock'));
  if (release) return release;
  throw new Error(`Another arena is using ${dataDir}. Stop it, or set HOLDOUT_DATA_DIR to another folder.`);
}
