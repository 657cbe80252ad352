import { LIMITS } from '../rules/limits';
import type { Task } from './scheduler';
import type { Job, JobLimits, Problem } from './types';
import { frame, FRAME, type CallRequest, type PredictHeader } from './wire';
import type { WorkerPool } from './worker';

const MB = 2 ** 20;
/** The rows are unpacked at our expense, not the player's. These cover both languages with room to spare. */
const UNPACKING = { bytesPerCell: 40, bytesPerRow: 160, typicalMsPerCell: 1 / 20_000, worstMsPerCell: 1 / 2_000 };
/** The meter is coarse, so it only ends code that is clearly over; code that answers is judged on its exact CPU. */
const METER_MARGIN_MS = 100;
const MAX_REPORT_BYTES = 256 * 1024;
const MAX_VALUE_BYTES = 128 * MB;

function countCells({ trainX, trainY, testX }: Problem): number {
  return trainX.values.length + trainY.length + testX.values.length;
}

export function predictRequest({ code, problem, seed, limits }: Job): Buffer[] {
  const { trainX, trainY, testX } = problem;
  const cells = countCells(problem);
  const rows = trainX.rows + testX.rows;
  if (trainY.length !== trainX.rows || cells !== rows * testX.columns + trainX.rows) {
    throw new Error('The shapes of train_X, train_y and test_X disagree.');
  }
  const source = Buffer.from(code);
  const header: PredictHeader = [
    seed >>> 0,
    limits.memoryMb * MB + cells * UNPACKING.bytesPerCell + rows * UNPACKING.bytesPerRow,
    LIMITS.outputBytes + 1,
    trainX.rows,
    testX.rows,
    testX.columns,
    source.length,
  ];
  return frame(FRAME.predict, Float64Array.from(header), trainX.values, trainY, testX.values, source);
}

export function predictTask(pool: WorkerPool, job: Job): Task {
  const { problem, limits, priority } = job;
  const cells = countCells(problem);
  return {
    pool,
    priority,
    request: predictRequest(job),
    maxFrameBytes: MAX_REPORT_BYTES + problem.testX.rows * 8,
    budgetMs: limits.cpuMs + METER_MARGIN_MS + cells * UNPACKING.worstMsPerCell,
    expectedMs: cells * UNPACKING.typicalMsPerCell,
  };
}

export function callTask(pool: WorkerPool, code: string, name: string, args: unknown[], limits: JobLimits): Task {
  const request: CallRequest = {
    code,
    name,
    args,
    memoryBytes: limits.memoryMb * MB,
    outputBytes: LIMITS.outputBytes + 1,
  };
  return {
    pool,
    priority: 'score',
    request: frame(FRAME.call, Buffer.from(JSON.stringify(request))),
    maxFrameBytes: MAX_VALUE_BYTES,
    budgetMs: limits.cpuMs + METER_MARGIN_MS,
    expectedMs: 0,
  };
}
