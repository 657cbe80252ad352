import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { packageRoot } from '../../server/paths';

// The launcher builds the pages if they are stale, which the tests that need no pages don't wait for.
const CLI = path.join(packageRoot, 'scripts', 'holdout.mjs');

export type ArenaProcess = Awaited<ReturnType<typeof startProcess>>;

/**
 * The built `holdout start` (or `worker`) as a process of its own, on a free port. Without `DATABASE_URL` or
 * `HOLDOUT_DATA_DIR` in `settings` it gets a throwaway data folder, which `stop` removes.
 */
export async function startProcess(settings: Record<string, string> = {}, args = ['start']) {
  const throwaway = settings.HOLDOUT_DATA_DIR ? null : fs.mkdtempSync(path.join(os.tmpdir(), 'holdout-arena-'));
  const env = { ...process.env, DATABASE_URL: '', HOST: '', PORT: '0', HOLDOUT_DATA_DIR: throwaway!, ...settings };
  const child = spawn(process.execPath, [CLI, ...args], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit');
  let printed = '';
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => /Holdout is (running at \S+|judging\.)\n/.test((printed += chunk)) && resolve(null));
    }
    void exited.then(() => reject(new Error(`holdout ${args.join(' ')} ended early:\n${printed}`)));
  });
  const url = /running at (\S+)/.exec(printed)?.[1] ?? '';

  /** Runs another command beside it, and returns its standard output. */
  const cli = async (...words: string[]) =>
    (await promisify(execFile)(process.execPath, [CLI, ...words], { env, maxBuffer: 1e8 })).stdout;

  async function signal(name: NodeJS.Signals) {
    child.kill(name);
    await exited;
  }

  return {
    url,
    pid: child.pid!,
    /** What starts the same arena again on the same port. */
    settings: { ...settings, HOLDOUT_DATA_DIR: env.HOLDOUT_DATA_DIR, ...(url && { PORT: new URL(url).port }) },
    adminLink: /http\S+\/welcome\/\S+/.exec(printed)?.[0] ?? '',
    printed: () => printed,
    cli,
    addUsers: async (names: string[], role = 'student'): Promise<{ name: string; token: string }[]> =>
      JSON.parse(await cli('user', 'add', '--json', '--role', role, '--', ...names)),
    kill: () => signal('SIGKILL'),
    async stop() {
      await signal('SIGTERM');
      if (throwaway) fs.rmSync(throwaway, { recursive: true, force: true });
    },
  };
}
