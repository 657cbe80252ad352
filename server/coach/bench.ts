import { CODE_SEED } from '../labs/evaluate';
import { foldOf, pickRows, type Training } from '../labs/folds';
import type { LabSpec } from '../labs/types';
import type { Finding } from '../protocol/coach';
import { LIMITS } from '../rules/limits';
import { findInvalidPrediction } from '../rules/scoring';
import type { Language } from '../rules/verdicts';
import type { Validated } from '../runs/cross-validate';
import type { Problem, Sandbox } from '../sandbox/types';
import { spreadRows } from './measures';

const MOST_ROWS = 2_000;
const MOST_CELLS = 100_000;
const FEWEST_ROWS = 200;
const TEST_ROWS = 90;
/** About how many executions a lab's probes need between them. */
const PLANNED_RUNS = 12;

export interface Subject {
  language: Language;
  code: string;
  /** The Try that the coach follows. */
  tried: Pick<Validated, 'score' | 'points' | 'folds' | 'ofFolds' | 'cpuMs'>;
}

/** What a probe works with. It is given training rows alone, so nothing that it reports can be a secret. */
export interface Bench {
  spec: LabSpec;
  tried: Subject['tried'];
  /** Every training row, which may be too many to run the code on often. */
  training: Training;
  /** An affordable sample, asked about some of its own rows. */
  seen: Problem;
  /** That sample, asked about rows that were kept out of it. */
  unseen: Problem;
  /** Null if the code fails on these rows, or the coach has had to stop. The same question is only paid for once. */
  predict(problem: Problem, seed?: number): Promise<number[] | null>;
  stopped(): boolean;
}

/** Null when it is unsure. */
export type ProbeResult = { passed: string } | { finding: Finding } | null;

function sample({ trainX, trainY }: Training, count: number): Training {
  const rows = spreadRows(trainX.rows, count);
  return { trainX: pickRows(trainX, rows), trainY: Float64Array.from(rows, (row) => trainY[row]!) };
}

/** All the probes together get the CPU of one submission. `mayGoOn` is asked before each execution. */
export function setUpBench(
  sandbox: Sandbox,
  spec: LabSpec,
  training: Training,
  { language, code, tried }: Subject,
  mayGoOn: () => boolean,
): Bench {
  const limits = spec.limits[language];
  let leftMs = Math.min(limits.cpuMs, LIMITS.cpuMs);
  let stopped = false;
  const { rows, columns } = training.trainX;
  const affordable = (rows * (leftMs / PLANNED_RUNS)) / (tried.cpuMs / tried.folds);
  const count = Math.max(FEWEST_ROWS, Math.floor(Math.min(MOST_ROWS, MOST_CELLS / columns, affordable)));
  const sampled = sample(training, count);
  const folds = Math.max(4, Math.ceil(sampled.trainX.rows / TEST_ROWS));
  const answers = new Map<Problem, Map<number, number[] | null>>();

  async function execute(problem: Problem, seed: number): Promise<number[] | null> {
    if ((stopped ||= leftMs < 1 || !mayGoOn())) return null;
    const outcome = await sandbox.run({
      language,
      code,
      problem,
      seed,
      limits: { ...limits, cpuMs: Math.floor(leftMs) },
      packages: spec.packages,
      priority: 'background',
    });
    leftMs -= outcome.cpuMs;
    if (outcome.verdict === 'time-limit') stopped = true;
    if (outcome.verdict !== 'ok') return null;
    const invalid = findInvalidPrediction(spec.metric, outcome.predictions, spec.classes?.length ?? 0);
    return invalid ? null : [...outcome.predictions];
  }

  return {
    spec,
    tried,
    training,
    seen: { ...sampled, testX: sample(sampled, TEST_ROWS).trainX },
    unseen: foldOf(sampled, 0, folds).problem,
    async predict(problem, seed = CODE_SEED) {
      const known = answers.get(problem) ?? new Map<number, number[] | null>();
      answers.set(problem, known);
      if (!known.has(seed)) known.set(seed, await execute(problem, seed));
      return known.get(seed) ?? null;
    },
    stopped: () => stopped,
  };
}

/**
 * Whether `effect`, which measures predictions against the usual ones, is far larger for the altered rows than what
 * another seed does to the unaltered ones. Otherwise the code's own randomness could explain it.
 */
export async function beyondChance(
  bench: Bench,
  problem: Problem,
  size: number,
  effect: (predictions: number[]) => number,
): Promise<boolean> {
  for (const seed of [CODE_SEED + 1, CODE_SEED + 2]) {
    const reseeded = await bench.predict(problem, seed);
    if (!reseeded || 4 * effect(reseeded) > size) return false;
    if (effect(reseeded) === 0) break;
  }
  return true;
}
