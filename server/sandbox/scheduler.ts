import { availableParallelism, totalmem } from 'node:os';
import { LIMITS } from '../rules/limits';
import { execute, type Ending, type Execution } from './execution';
import { METER_INTERVAL_MS } from './meter';
import type { Job, SandboxLoad } from './types';
import { createWaitingLine, type WaitingLine } from './waiting-line';
import type { WorkerPool } from './worker';

export interface Task {
  pool: WorkerPool;
  request: Buffer[];
  maxFrameBytes: number;
  priority: Job['priority'];
  /** The task is ended once it has used this much CPU, or has slept for as long. */
  budgetMs: number;
  /** CPU that the task is sure to need, which spares it the lanes that are too short. */
  expectedMs: number;
}

export interface Finished {
  ending: Ending;
  output: string;
  meteredCpuMs: number;
}

export interface Scheduler {
  submit(task: Task): Promise<Finished>;
  load(): SandboxLoad;
  close(): void;
}

interface Entry extends Task {
  resolve(finished: Finished): void;
  reject(error: unknown): void;
  execution?: Execution;
  parkedBytes: number;
  ticket: number;
}

interface Lane {
  untilMs: number;
  niceness: number;
  slots: number;
  running: Set<Entry>;
  waiting: WaitingLine<Entry>;
  /** Set when a task has outrun this lane: the line may be a crowd of loops, so a newcomer gets the next turn. */
  suspectsCrowd: boolean;
}

const LANES = [
  { untilMs: 10, niceness: 0 },
  { untilMs: 300, niceness: 0 },
  { untilMs: 1_500, niceness: 5 },
  { untilMs: Infinity, niceness: 10 },
];

/**
 * Tasks start in the first lane and move down as they use time, so long runners only ever queue behind each other.
 * A task whose next lane is full is parked, or else dropped and later run again from the start, which gives the
 * same result because jobs are seeded.
 */
export function createScheduler(): Scheduler {
  const memoryBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const affordable = Math.floor(memoryBytes / 2 / (LIMITS.memoryMb * 2 ** 20) / LANES.length);
  const slots = Math.max(1, Math.min(availableParallelism(), affordable));
  const lanes: Lane[] = LANES.map((lane, index) => ({
    ...lane,
    // The first lane's tasks spend much of their short lives in transit.
    slots: index === 0 ? slots * 2 : slots,
    running: new Set(),
    waiting: createWaitingLine(),
    suspectsCrowd: false,
  }));
  let parkingBytes = memoryBytes / 4;
  let ticker: NodeJS.Timeout | undefined;
  let tickets = 0;
  let closed = false;

  const laneFor = (usedMs: number): Lane => lanes.find((lane) => usedMs < lane.untilMs)!;
  const laneOf = (entry: Entry): Lane | undefined => lanes.find((lane) => lane.running.has(entry));

  function finish(entry: Entry, ending: Ending | Error, meteredCpuMs = 0): void {
    const { execution } = entry;
    const lane = laneOf(entry);
    entry.execution = undefined;
    execution?.stop();
    if (ending instanceof Error) entry.reject(ending);
    else entry.resolve({ ending, output: execution?.output() ?? '', meteredCpuMs });
    // A parked task can end too. It keeps its place in line, where `fill` skips it.
    if (!lane) return;
    lane.running.delete(entry);
    fill(lane);
  }

  async function begin(entry: Entry, lane: Lane): Promise<void> {
    try {
      const worker = await entry.pool.take(lane === lanes[0] ? 'quick' : lane.niceness === 0 ? 'long' : 'slow');
      if (closed) return worker.release({ busy: false, demoted: false });
      entry.execution = execute(worker, entry, (ending) => finish(entry, ending));
      if (lane !== lanes[0]) entry.execution.demote(lane.niceness);
    } catch (error) {
      finish(entry, error as Error);
    }
  }

  function fill(lane: Lane): void {
    while (!closed && lane.running.size < lane.slots && lane.waiting.size() > 0) {
      const entry = lane.waiting.take(lane.suspectsCrowd ? 'newest' : 'oldest')!;
      lane.suspectsCrowd = false;
      const wasParked = entry.parkedBytes > 0;
      parkingBytes += entry.parkedBytes;
      entry.parkedBytes = 0;
      if (wasParked && !entry.execution) continue;
      lane.running.add(entry);
      ticker ??= setInterval(tick, METER_INTERVAL_MS);
      if (wasParked) entry.execution?.resume();
      else void begin(entry, lane);
    }
  }

  function moveDown(entry: Entry, execution: Execution, from: Lane, residentBytes: number): void {
    const to = lanes[lanes.indexOf(from) + 1]!;
    from.running.delete(entry);
    from.suspectsCrowd = from.waiting.size() > 0;
    // In a crowd, a task that can't be parked must hand back the process that quick ones are waiting for.
    const mustYield = from === lanes[0] && !execution.parkable && from.running.size > 0;
    if (to.running.size < to.slots && !mustYield) {
      execution.demote(to.niceness);
      to.running.add(entry);
    } else {
      if (execution.parkable && residentBytes > 0 && residentBytes <= parkingBytes) {
        execution.demote(to.niceness);
        execution.pause();
        entry.parkedBytes = residentBytes;
        parkingBytes -= residentBytes;
      } else {
        entry.execution = undefined;
        execution.stop();
      }
      to.waiting.add(entry);
      fill(to);
    }
    fill(from);
  }

  function tick(): void {
    const running = lanes.flatMap((lane) => [...lane.running].map((entry) => ({ lane, entry })));
    for (const { lane, entry } of running) {
      if (!entry.execution) continue;
      const { cpuMs, asleepMs, residentBytes } = entry.execution.meter();
      if (cpuMs > entry.budgetMs) finish(entry, { kind: 'out-of-cpu' }, cpuMs);
      else if (asleepMs > entry.budgetMs) finish(entry, { kind: 'overslept' }, cpuMs);
      else if (cpuMs + asleepMs > lane.untilMs) moveDown(entry, entry.execution, lane, residentBytes);
    }
    if (running.length > 0) return;
    clearInterval(ticker);
    ticker = undefined;
  }

  const total = (count: (lane: Lane) => number): number => lanes.reduce((sum, lane) => sum + count(lane), 0);
  const closedError = (): Error => new Error('The sandbox has been closed.');

  return {
    submit: (task) =>
      new Promise((resolve, reject) => {
        if (closed) return reject(closedError());
        const lane = laneFor(task.expectedMs);
        lane.waiting.add({ ...task, resolve, reject, parkedBytes: 0, ticket: tickets++ });
        fill(lane);
      }),
    load: () => ({
      running: total((lane) => lane.running.size),
      waiting: total((lane) => lane.waiting.size()),
      slots: total((lane) => lane.slots),
    }),
    close() {
      closed = true;
      clearInterval(ticker);
      for (const lane of lanes) {
        for (const entry of lane.running) finish(entry, closedError());
        while (lane.waiting.size() > 0) finish(lane.waiting.take('oldest')!, closedError());
      }
    },
  };
}
