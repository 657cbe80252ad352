import fs from 'node:fs';

/** A new data folder is private, because it holds the held-out labels. An existing one keeps its permissions. */
export function ensureDataDir(dataDir: string): void {
  try {
    fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    fs.accessSync(dataDir, fs.constants.W_OK | fs.constants.X_OK);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const why = code === 'EEXIST' || code === 'ENOTDIR' ? 'is not a folder' : `can't be written (${code})`;
    throw new Error(`The data folder ${dataDir} ${why}. Set HOLDOUT_DATA_DIR to a folder of your own.`, { cause });
  }
}
