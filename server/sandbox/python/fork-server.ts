import { spawn } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { packageRoot } from '../../paths';
import type { Package } from '../types';
import { readFrames } from '../wire';
import { sendPieces, signal, type Worker, type WorkerListener } from '../worker';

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

type Notice = { ready: PythonDescription } | { ended: number; signal: string | null; code: number };

const SPARE_CHILDREN = 3;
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

/**
 * Drives server.py. The server reaps a child only when told to, so a pid that is known here can't have been reused.
 * It exits when its input closes, and its children die with it.
 */
export function startForkServer(python: string, packages: readonly Package[], exitWhenUnusedMs?: number): ForkServer {
  const spares: Worker[] = [];
  const takers: { resolve(worker: Worker): void; reject(error: Error): void }[] = [];
  const children = new Map<number, { socket: Socket; listener?: WorkerListener }>();
  let released: number[] = [];
  let forking = 0;
  let fault: Error | undefined;
  let complaints = '';

  const folder = mkdtempSync(path.join(tmpdir(), 'holdout-'));
  const socketPath = path.join(folder, 'judge');
  const door = createServer(admit).on('error', fail).listen(socketPath);
  // The folder keeps others out; the socket itself must let in children that have changed user.
  if (door.listening) chmodSync(socketPath, 0o666);

  const script = path.join(packageRoot, 'server/sandbox/python/server.py');
  const server = spawn(python, ['-B', script, socketPath, ...packages], {
    cwd: '/',
    env: { ...ENVIRONMENT, PATH: process.env.PATH } as unknown as NodeJS.ProcessEnv,
  });
  server.stdin.on('error', () => {});
  server.stderr.on('data', (chunk: Buffer) => (complaints = (complaints + chunk.toString()).slice(-2_000)));
  server.on('error', (error) => fail(new Error(`Could not start ${python}: ${error.message}`, { cause: error })));
  const exited = new Promise<void>((resolve) => server.on('close', resolve)).then(() => {
    const lastWords = complaints.trim().split('\n').at(-1);
    fail(
      new Error(`The Python sandbox stopped: ${lastWords || (server.signalCode ?? `exit code ${server.exitCode}`)}`),
    );
  });

  const tooSlow = setTimeout(() => fail(new Error(`${python} took too long to start.`)), START_TIMEOUT_MS);
  const unused = exitWhenUnusedMs
    ? setTimeout(() => (children.size > spares.length ? unused?.refresh() : void close()), exitWhenUnusedMs)
    : undefined;

  const ready = new Promise<PythonDescription>((resolve, reject) => {
    void exited.then(() => reject(fault));
    createInterface({ input: server.stdout }).on('line', (line) => {
      // An interpreter's start-up hooks may print.
      if (!line.startsWith('{"')) return;
      const notice = JSON.parse(line) as Notice;
      if ('ended' in notice) return reportDeath(notice);
      clearTimeout(tooSlow);
      // The server holds the socket by a descriptor now, so even a kill -9 leaves nothing on disk.
      rmSync(folder, { recursive: true, force: true });
      resolve(notice.ready);
      topUp();
    });
  });
  ready.catch(() => {});

  function reportDeath({ ended, signal: name, code }: Extract<Notice, { ended: number }>): void {
    // Confined code can't send signals, so SIGKILL came from the kernel or an operator.
    children
      .get(ended)
      ?.listener?.onDeath(
        name === 'SIGKILL' ? { fault: new Error('A Python job was killed.') } : { crash: name ?? `exit code ${code}` },
      );
  }

  function topUp(): void {
    const wanted = SPARE_CHILDREN + takers.length - spares.length - forking;
    if (wanted <= 0 || fault) return;
    forking += wanted;
    server.stdin.write(`fork ${wanted} ${released.join(' ')}\n`);
    released = [];
  }

  function admit(socket: Socket): void {
    const child: { socket: Socket; listener?: WorkerListener } = { socket };
    let worker: Worker | undefined;

    function release(pid: number): void {
      if (!children.delete(pid)) return;
      child.listener = undefined;
      if (!fault) signal(pid, 'SIGKILL');
      socket.destroy();
      released.push(pid);
    }

    // Code may close its socket and carry on, so keep asking until it has ended or has been released.
    function askHowItEnded(pid: number): void {
      if (!children.has(pid) || fault) return;
      server.stdin.write(`status ${pid}\n`);
      setTimeout(askHowItEnded, 20, pid);
    }

    function greet(pid: number): void {
      forking--;
      children.set(pid, child);
      worker = {
        pid,
        parkable: true,
        start(request, listener) {
          child.listener = listener;
          sendPieces(socket, request);
          topUp();
        },
        release: () => release(pid),
      };
      const taker = takers.shift();
      if (taker) taker.resolve(worker);
      else spares.push(worker);
    }

    socket.on('error', () => {});
    socket.on('close', () => {
      if (!worker) return fail(new Error('A Python child stopped before it was ready.'));
      if (!spares.includes(worker)) return askHowItEnded(worker.pid);
      spares.splice(spares.indexOf(worker), 1);
      release(worker.pid);
    });
    readFrames(
      socket,
      () => child.listener?.maxFrameBytes ?? 4,
      (frame) => {
        if (worker) child.listener?.onFrame(frame);
        else if (frame !== 'oversized' && !fault) greet(frame.body.readUInt32LE());
      },
    );
  }

  function fail(error: Error): void {
    if (fault) return;
    fault = error;
    clearTimeout(tooSlow);
    clearTimeout(unused);
    server.kill('SIGKILL');
    door.close();
    rmSync(folder, { recursive: true, force: true });
    for (const taker of takers.splice(0)) taker.reject(error);
    for (const child of [...children.values()]) {
      child.listener?.onDeath({ fault: error });
      child.socket.destroy();
    }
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
      const spare = spares.shift();
      if (spare) return Promise.resolve(spare);
      return new Promise((resolve, reject) => {
        takers.push({ resolve, reject });
        topUp();
      });
    },
  };
}
