import type { Socket } from 'node:net';
import { readFrames } from '../wire';
import { sendPieces, signal, type Death, type Taker, type Worker, type WorkerListener } from '../worker';

const SPARE_CHILDREN = 3;
const FORK_TIMEOUT_MS = 30_000;
const STATUS_INTERVAL_MS = 20;
const PID_BYTES = 4;

interface Child {
  socket: Socket;
  listener?: WorkerListener;
}

export interface Children {
  /** Takes in the connection of a child that has just been forked. */
  admit(socket: Socket): void;
  topUp(): void;
  take(): Promise<Worker>;
  busy(): boolean;
  died(pid: number, death: Death): void;
  /** The server has gone, and its children with it. */
  abandon(fault: Error): void;
}

/**
 * The children of one fork server, each used for one job. The server reaps a child only when told to, so a pid that
 * is known here can't have been given to another process.
 */
export function createChildren(server: { command(line: string): void; fail(error: Error): void }): Children {
  const children = new Map<number, Child>();
  const spares: Worker[] = [];
  const takers: Taker[] = [];
  const killed: number[] = [];
  let forking = 0;
  let abandoned = false;
  const stalled = setTimeout(() => {
    if (forking > 0) server.fail(new Error('The Python sandbox could not start a process.'));
  }, FORK_TIMEOUT_MS);

  function topUp(): void {
    const wanted = SPARE_CHILDREN + takers.length - spares.length - forking;
    if (wanted <= 0 || abandoned) return;
    forking += wanted;
    stalled.refresh();
    server.command(`fork ${wanted} ${killed.splice(0).join(' ')}`);
  }

  function release(pid: number, child: Child): void {
    if (!children.delete(pid)) return;
    child.listener = undefined;
    // Code may have forged its answer and still be running.
    if (!abandoned) signal(pid, 'SIGKILL');
    child.socket.destroy();
    killed.push(pid);
  }

  // Code may close its socket and carry on, so keep asking until it has ended or has been released.
  function askHowItEnded(pid: number): void {
    if (!children.has(pid) || abandoned) return;
    server.command(`status ${pid}`);
    setTimeout(askHowItEnded, STATUS_INTERVAL_MS, pid);
  }

  function greet(pid: number, child: Child): void {
    const worker: Worker = {
      pid,
      parkable: true,
      canSleep: true,
      start(request, listener) {
        child.listener = listener;
        sendPieces(child.socket, request);
        // After the job, so that the next fork doesn't delay it.
        topUp();
      },
      release: () => release(pid, child),
    };
    forking--;
    children.set(pid, child);
    child.socket.on('close', () => {
      if (!spares.includes(worker)) return askHowItEnded(pid);
      spares.splice(spares.indexOf(worker), 1);
      release(pid, child);
    });
    const taker = takers.shift();
    if (taker) taker.resolve(worker);
    else spares.push(worker);
  }

  return {
    topUp,
    admit(socket) {
      const child: Child = { socket };
      let greeted = false;
      socket.on('error', () => {});
      readFrames(
        socket,
        () => child.listener?.maxFrameBytes ?? PID_BYTES,
        (frame) => {
          if (greeted) return child.listener?.onFrame(frame);
          greeted = true;
          // The pid can be trusted: the child hasn't seen a job yet.
          if (frame !== 'oversized' && !abandoned) greet(frame.body.readUInt32LE(), child);
        },
      );
    },
    take() {
      const spare = spares.shift();
      if (spare) return Promise.resolve(spare);
      return new Promise((resolve, reject) => {
        takers.push({ resolve, reject });
        topUp();
      });
    },
    busy: () => children.size > spares.length,
    died: (pid, death) => children.get(pid)?.listener?.onDeath(death),
    abandon(fault) {
      abandoned = true;
      clearTimeout(stalled);
      for (const taker of takers.splice(0)) taker.reject(fault);
      for (const child of [...children.values()]) {
        child.listener?.onDeath({ fault });
        child.socket.destroy();
      }
    },
  };
}
