import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { packageRoot } from '../../paths';
import type { Package } from '../types';
import type { Death, Worker } from '../worker';
import { createChildren } from './children';

export interface PythonDescription {
  versions: Record<string, string>;
  confinement: string[];
  installed: Package[];
}

export interface ForkServer {
  ready: Promise<PythonDescription>;
  alive(): boolean;
  take(): Promise<Worker>;
  close(): Promise<void>;
}

interface Exit {
  ended: number;
  signal: string | null;
  code: number;
}

const START_TIMEOUT_MS = 120_000;
const ENVIRONMENT = {
  // A child may start no thread and no process.
  OPENBLAS_NUM_THREADS: '1',
  OMP_NUM_THREADS: '1',
  MKL_NUM_THREADS: '1',
  JOBLIB_MULTIPROCESSING: '0',
  PYTHONHASHSEED: '0',
  PYTHONUTF8: '1',
  // Symbols are resolved once in the server, not in every child.
  LD_BIND_NOW: '1',
};

function deathOf({ signal, code }: Exit): Death {
  // Confined code can't send signals, so SIGKILL came from the kernel or an operator.
  if (signal === 'SIGKILL') return { fault: new Error('A Python job was killed.') };
  return { crash: signal ?? `exit code ${code}` };
}

/** Drives server.py, which exits when its input closes. Its children die with it. */
export function startForkServer(python: string, packages: readonly Package[], exitWhenUnusedMs?: number): ForkServer {
  let fault: Error | undefined;
  let complaints = '';

  const folder = mkdtempSync(path.join(tmpdir(), 'holdout-'));
  const socketPath = path.join(folder, 'judge');
  const children = createChildren({ command: (line) => server.stdin.write(`${line}\n`), fail });
  // The folder keeps others out; the socket itself must let in children that have changed user.
  const door = createServer(children.admit).on('error', fail).listen({ path: socketPath, writableAll: true });

  const script = path.join(packageRoot, 'server/sandbox/python/server.py');
  const server = spawn(python, ['-B', script, socketPath, ...packages], {
    cwd: '/',
    env: { ...ENVIRONMENT, PATH: process.env.PATH } as unknown as NodeJS.ProcessEnv,
  });
  server.stdin.on('error', () => {});
  server.stderr.on('data', (chunk: Buffer) => (complaints = (complaints + chunk.toString()).slice(-2_000)));
  server.on('error', (error) => fail(new Error(`Could not start ${python}: ${error.message}`, { cause: error })));
  const exited = new Promise<void>((resolve) => server.on('close', resolve)).then(() => {
    const cause = complaints.trim().split('\n').at(-1) || (server.signalCode ?? `exit code ${server.exitCode}`);
    fail(new Error(`The Python sandbox stopped: ${cause}`));
  });

  const tooSlow = setTimeout(() => fail(new Error(`${python} took too long to start.`)), START_TIMEOUT_MS);
  const unused = exitWhenUnusedMs
    ? setTimeout(() => (children.busy() ? unused?.refresh() : void close()), exitWhenUnusedMs)
    : undefined;

  const ready = new Promise<PythonDescription>((resolve, reject) => {
    void exited.then(() => reject(fault));
    createInterface({ input: server.stdout }).on('line', (line) => {
      // An interpreter's start-up hooks may print.
      if (!/^\{"(ready|ended)"/.test(line)) return;
      const notice = JSON.parse(line) as Exit | { ready: PythonDescription };
      if ('ended' in notice) return children.died(notice.ended, deathOf(notice));
      clearTimeout(tooSlow);
      // The server has its own hold on the socket now, so even a kill -9 leaves nothing on disk.
      rmSync(folder, { recursive: true, force: true });
      resolve(notice.ready);
      children.topUp();
    });
  });
  ready.catch(() => {});

  function fail(error: Error): void {
    if (fault) return;
    fault = error;
    clearTimeout(tooSlow);
    clearTimeout(unused);
    server.kill('SIGKILL');
    door.close();
    rmSync(folder, { recursive: true, force: true });
    children.abandon(error);
  }

  function close(): Promise<void> {
    fail(new Error('The sandbox has been closed.'));
    return exited;
  }

  return {
    ready,
    alive: () => !fault,
    close,
    take() {
      unused?.refresh();
      return children.take();
    },
  };
}
