// Plain JavaScript, because the launcher needs it before anything is installed or built.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Where `open` itself can lock: O_EXLOCK | O_NONBLOCK, and libuv's UV_FS_O_EXLOCK. Node names neither. */
const OPEN_LOCKED = { darwin: 0x24, win32: 0x10000000 }[String(process.platform)];

/**
 * Takes a lock that the kernel holds, so that it ends with this process however that ends.
 * @param {string} file
 * @returns {(() => void) | undefined} What releases it, or nothing when it is taken.
 */
export function tryLock(file) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  let fd;
  try {
    fd = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_CREAT | (OPEN_LOCKED ?? 0), 0o644);
  } catch (error) {
    if (error.code === 'EAGAIN' || error.code === 'EBUSY') return undefined;
    throw error;
  }
  if (!OPEN_LOCKED) {
    // The lock belongs to the open file, which we share with `flock` and keep after it exits.
    const { status, error, stderr } = spawnSync('flock', ['-n', '3'], { stdio: ['ignore', 'ignore', 'pipe', fd] });
    if (status !== 0) {
      fs.closeSync(fd);
      if (status === 1) return undefined;
      throw new Error(`Can't lock ${file} with flock (util-linux): ${error?.message ?? String(stderr).trim()}`);
    }
  }
  let held = true;
  return () => {
    if (held) fs.closeSync(fd);
    held = false;
  };
}

/**
 * Runs `work` once no other process is working under the same lock.
 * @template T
 * @param {string} file
 * @param {() => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withLock(file, work) {
  let release;
  while (!(release = tryLock(file))) await sleep(100);
  try {
    return await work();
  } finally {
    release();
  }
}
