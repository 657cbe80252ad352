import { existsSync } from 'node:fs';
import path from 'node:path';
import { bundledLabDirs } from '../labs/read';
import { createSandbox } from '../sandbox/sandbox';
import type { Sandbox } from '../sandbox/types';
import { readSettings } from '../settings';
import { findPython } from '../setup/python';

/** A folder that holds a lab wins over a bundled lab of the same name. */
export function findLabDir(slugOrFolder: string): string {
  if (existsSync(path.join(slugOrFolder, 'lab.yaml'))) return path.resolve(slugOrFolder);
  const bundled = bundledLabDirs().find((dir) => path.basename(dir) === slugOrFolder);
  if (bundled) return bundled;
  throw new Error(`"${slugOrFolder}" is neither a bundled lab nor a folder with a lab.yaml.`);
}

/** A sandbox for one command. Progress goes to standard error, which keeps `--json` output clean. */
export async function withSandbox<T>(use: (sandbox: Sandbox) => Promise<T>): Promise<T> {
  const sandbox = await createSandbox(await findPython(readSettings(), console.error));
  try {
    return await use(sandbox);
  } finally {
    await sandbox.close();
  }
}
