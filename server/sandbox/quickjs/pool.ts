import { spawn, type ChildProcess } from 'node:child_process';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { packageRoot } from '../../paths';
import type { LanguageStatus } from '../types';
import { FRAME, readFrames, type Frame } from '../wire';
import {
  lowerPriority,
  sendPieces,
  type Pace,
  type Taker,
  type Worker,
  type WorkerListener,
  type WorkerPool,
} from '../worker';
import { javascriptVersions } from './versions';

const NODE_FLAGS = ['--expose-gc', '--stack-size=6000', '--max-semi-space-size=1', '--v8-pool-size=1'];
const SLOW_NICENESS = 5;
const CROWD_MS = 200;
const IDLE_MS = 10_000;
const INTERRUPT_TIMEOUT_MS = 5_000;
/** A quick job frees its process sooner than a new one could start, so more than this many would only add memory. */
const QUICK_PROCESSES = Math.min(availableParallelism(), 8);

export interface QuickJsPool extends WorkerPool {
  describe(): LanguageStatus;
  close(): Promise<void>;
}

/** A process in an endless loop never notices that its parent has died, so a shell waits to kill it. */
function killWithParent(child: ChildProcess): void {
  if (process.platform === 'win32' || !child.pid) return;
  const guard = spawn('/bin/sh', ['-c', `trap '' INT TERM; read _; kill -9 ${child.pid}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: {} as NodeJS.ProcessEnv,
  });
  guard.on('error', () => child.kill('SIGKILL'));
  child.on('exit', () => guard.kill('SIGKILL'));
}

export function createQuickJsPool(): QuickJsPool {
  const processes = new Map<ChildProcess, Promise<void>>();
  const idle: Worker[] = [];
  const starting = new Set<Worker>();
  /** Processes that are idle, or soon will be because their job is still quick. */
  const quick = new Set<Worker>();
  const takers: Record<Pace, Taker[]> = { quick: [], long: [], slow: [] };
  /** An ordinary user can't raise a priority again, so these serve only jobs that would be demoted anyway. */
  const slow = { idle: [] as Worker[], recovering: new Set<Worker>() };
  /** Set when a job had to be interrupted: those waiting may be loops too, so a newcomer gets the next turn. */
  let suspectsCrowd = false;
  let interruptedAt = -Infinity;
  let closed = false;

  /** While loops are being sorted from quick jobs, the long ones wait. */
  function crowded(): boolean {
    return takers.quick.length > 0 && performance.now() - interruptedAt < CROWD_MS;
  }

  function startUntil(count: number): void {
    while (!closed && starting.size + quick.size < count) start('quick');
  }

  function dispatch(): void {
    while (slow.idle.length > 0 && takers.slow.length > 0) takers.slow.shift()!.resolve(slow.idle.pop()!);
    while (!closed && slow.recovering.size < takers.slow.length) start('slow');
    while (idle.length > 0) {
      // A long job never gets the last process, or quick ones would wait for another to start.
      const long = quick.size > 1 && !crowded() ? takers.long.shift() : undefined;
      const taker = long ?? (suspectsCrowd ? takers.quick.pop() : takers.quick.shift());
      suspectsCrowd = false;
      if (!taker) break;
      // The one used last, so that the others fall idle and are retired.
      const worker = idle.pop()!;
      if (long) quick.delete(worker);
      taker.resolve(worker);
    }
    const waiting = takers.quick.length + takers.long.length;
    if (waiting > 0)
      startUntil((crowded() ? 0 : takers.long.length) + Math.min(QUICK_PROCESSES, takers.quick.length + 1));
  }

  function start(pace: 'quick' | 'slow'): void {
    const child = spawn(process.execPath, [...NODE_FLAGS, path.join(packageRoot, 'dist/quickjs-child.js')], {
      env: { TZ: 'UTC' } as unknown as NodeJS.ProcessEnv,
    });
    killWithParent(child);
    // Starting takes as much CPU as a hundred quick jobs.
    if (pace === 'slow' && child.pid) lowerPriority(child.pid, SLOW_NICENESS);
    let state: 'starting' | 'serving' | 'interrupting' | 'resetting' = 'starting';
    let listener: WorkerListener | undefined;
    let timer: NodeJS.Timeout | undefined;
    let retired = false;
    let complaints = '';

    function retire(): void {
      retired = true;
      starting.delete(worker);
      quick.delete(worker);
      slow.recovering.delete(worker);
      for (const list of [idle, slow.idle]) if (list.includes(worker)) list.splice(list.indexOf(worker), 1);
      clearTimeout(timer);
      child.kill('SIGKILL');
    }

    function offer(): void {
      state = 'serving';
      clearTimeout(timer);
      if (retired) return;
      starting.delete(worker);
      if (slow.recovering.delete(worker)) slow.idle.push(worker);
      else {
        idle.push(worker);
        quick.add(worker);
      }
      timer = setTimeout(
        () => (slow.idle.includes(worker) || (idle.includes(worker) && quick.size > 1)) && retire(),
        IDLE_MS,
      );
      dispatch();
    }

    const worker: Worker = {
      pid: child.pid ?? 0,
      parkable: false,
      canSleep: false,
      start(request, jobListener) {
        listener = jobListener;
        sendPieces(child.stdin, request);
      },
      runsLong() {
        if (quick.delete(worker)) startUntil(Math.min(QUICK_PROCESSES, 2));
      },
      release({ busy, demoted }) {
        listener = undefined;
        if (demoted && !retired) slow.recovering.add(worker);
        state = busy ? 'interrupting' : 'resetting';
        if (!busy) return;
        interruptedAt = performance.now();
        child.kill('SIGINT');
        clearTimeout(timer);
        timer = setTimeout(retire, INTERRUPT_TIMEOUT_MS);
      },
    };

    function onFrame(frame: Frame | 'oversized'): void {
      const kind = frame === 'oversized' ? undefined : frame.kind;
      if (state === 'starting' || state === 'resetting') offer();
      // Ctrl+C reaches every process of the group.
      else if (state === 'serving' && kind === FRAME.interrupted) retire();
      else if (state === 'serving') listener?.onFrame(frame);
      else if (kind === FRAME.interrupted) [state, suspectsCrowd] = ['resetting', true];
      // The job ended by itself, so the signal may yet hit the next one.
      else if (kind !== FRAME.output) retire();
    }

    function onExit(): void {
      const cause = /^\w*Error\b.*/m.exec(complaints)?.[0] ?? child.signalCode ?? `exit code ${child.exitCode}`;
      const fault = new Error(`The JavaScript sandbox stopped: ${cause}`);
      processes.delete(child);
      retire();
      listener?.onDeath({ fault });
      // Each failed start fails one job, so a broken installation can't start processes for ever.
      if (state === 'starting')
        (pace === 'slow' ? takers.slow.shift() : (takers.quick.shift() ?? takers.long.shift()))?.reject(fault);
      dispatch();
    }

    (pace === 'slow' ? slow.recovering : starting).add(worker);
    processes.set(child, new Promise<void>((resolve) => child.on('close', resolve)).then(onExit));
    child.on('error', (error) => (complaints += String(error)));
    child.stdin.on('error', () => {});
    child.stderr.on('data', (chunk: Buffer) => (complaints = (complaints + chunk.toString()).slice(-4_000)));
    readFrames(child.stdout, () => listener?.maxFrameBytes ?? 2 ** 20, onFrame);
  }

  return {
    describe: () => ({
      available: true,
      versions: javascriptVersions(),
      confinement: ['QuickJS in WebAssembly', 'separate process'],
    }),
    take: (pace) =>
      new Promise((resolve, reject) => {
        takers[pace].push({ resolve, reject });
        dispatch();
      }),
    async close() {
      closed = true;
      for (const taker of Object.values(takers).flatMap((line) => line.splice(0)))
        taker.reject(new Error('The sandbox has been closed.'));
      for (const child of processes.keys()) child.kill('SIGKILL');
      await Promise.all(processes.values());
    },
  };
}
