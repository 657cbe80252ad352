import { getPriority, setPriority } from 'node:os';
import type { Writable } from 'node:stream';
import type { Frame } from './wire';

/** How a worker's process ended when nobody asked it to. */
export type Death = { crash: string } | { fault: Error };

export interface WorkerListener {
  maxFrameBytes: number;
  onFrame(frame: Frame | 'oversized'): void;
  onDeath(death: Death): void;
}

/** A confined process that runs one job at a time. */
export interface Worker {
  pid: number;
  /** Whether the process is cheap enough to keep, stopped, while its job waits for a lane. */
  parkable: boolean;
  /** If not, a process that is found asleep is only waiting for one of its own threads to get a core. */
  canSleep: boolean;
  start(request: Buffer[], listener: WorkerListener): void;
  /** Tells the pool not to count on this worker for a while. */
  runsLong?(): void;
  /** Gives the worker back, after which its listener hears nothing. `busy` means that the code may still be running. */
  release(state: { busy: boolean; demoted: boolean }): void;
}

/** A job that waits for a worker. */
export interface Taker {
  resolve(worker: Worker): void;
  reject(error: Error): void;
}

/** A slow job runs at a lower priority. */
export type Pace = 'quick' | 'long' | 'slow';

export interface WorkerPool {
  /** Rejects when no worker can be started. */
  take(pace: Pace): Promise<Worker>;
}

export function sendPieces(stream: Writable, pieces: Buffer[]): void {
  stream.cork();
  for (const piece of pieces) stream.write(piece);
  stream.uncork();
}

/** A process that has already gone needs no signal. */
export function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

const LOWEST_PRIORITY = 19;

export function lowerPriority(pid: number, niceness: number): void {
  try {
    setPriority(pid, Math.min(LOWEST_PRIORITY, getPriority() + niceness));
  } catch {
    // The process has gone, or a container forbids this. The lanes still bound the damage.
  }
}
