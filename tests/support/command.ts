import { execFile } from 'node:child_process';
import { expect } from 'vitest';

/** Runs the built command line, which may fail. */
export function holdout(settings: Record<string, string>, ...words: string[]) {
  return new Promise<{ status: number; stdout: string; stderr: string }>((resolve) =>
    execFile(
      process.execPath,
      ['dist/holdout.js', ...words],
      { env: { ...process.env, ...settings } },
      (error, stdout, stderr) => resolve({ status: Number(error?.code ?? 0), stdout, stderr }),
    ),
  );
}

export const refusedWith = (pattern: string) => ({
  status: 1,
  stderr: expect.stringMatching(`^holdout: .*${pattern}.*\n$`),
});
