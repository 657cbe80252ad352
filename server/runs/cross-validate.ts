import { CODE_SEED } from '../labs/evaluate';
import { foldOf, type Training } from '../labs/folds';
import type { LabSpec } from '../labs/types';
import { roundScore } from '../rules/points';
import { computeMetric, findInvalidPrediction, predictedClass } from '../rules/scoring';
import { median } from '../rules/statistics';
import type { Language } from '../rules/verdicts';
import type { Failed, Outcome, Sandbox } from '../sandbox/types';

const FOLDS = 10;
const PLOTTED_POINTS = 1_000;

export interface Validated {
  verdict: 'scored';
  /** How many folds were run, of how many: fewer when all would have overrun the lab's CPU limit. */
  folds: number;
  ofFolds: number;
  /** The lab's metric over every row that was predicted. */
  score: number | null;
  /** For regression: the median absolute error, which a few corrupt labels don't inflate. */
  medianError: number | null;
  /** For classification: `confusion[actual][predicted]`. */
  confusion: number[][] | null;
  points: { actual: number; predicted: number }[];
  /** What the first fold printed. */
  output: string;
  cpuMs: number;
}

export type TryResult = Validated | Failed;

function summarise(
  spec: LabSpec,
  labels: number[],
  predictions: number[],
): Pick<Validated, 'score' | 'medianError' | 'confusion' | 'points'> {
  const classCount = spec.classes?.length ?? 0;
  const pairs = labels.map((actual, row) => ({ actual, predicted: predictions[row] ?? NaN }));
  const score = computeMetric(spec.metric, labels, predictions, classCount);
  const medianError = median(pairs.map(({ actual, predicted }) => Math.abs(actual - predicted)));
  const confusion = spec.classes?.map(() => new Array<number>(classCount).fill(0)) ?? null;
  for (const { actual, predicted } of confusion ? pairs : []) {
    const [counts, guess] = [confusion?.[actual], predictedClass(predicted, classCount)];
    if (counts) counts[guess] = (counts[guess] ?? 0) + 1;
  }
  const stride = Math.ceil(pairs.length / PLOTTED_POINTS);
  return {
    score: Number.isFinite(score) ? roundScore(score) : null,
    medianError: confusion || !Number.isFinite(medianError) ? null : roundScore(medianError),
    confusion,
    points: pairs.filter((_, row) => row % stride === 0),
  };
}

/** Each fold is a job of its own, so nothing that the code keeps can pass from one to the next. */
export async function crossValidate(
  sandbox: Sandbox,
  spec: LabSpec,
  training: Training,
  { language, code }: { language: Language; code: string },
): Promise<TryResult> {
  const limits = spec.limits[language];
  const ofFolds = Math.min(FOLDS, training.trainX.rows);
  const done: { labels: number[]; outcome: Extract<Outcome, { verdict: 'ok' }> }[] = [];
  let cpuMs = 0;
  do {
    const { problem, labels } = foldOf(training, done.length, ofFolds);
    const outcome = await sandbox.run({
      language,
      code,
      problem,
      limits,
      seed: CODE_SEED,
      packages: spec.packages,
      priority: 'try',
    });
    if (outcome.verdict !== 'ok') return outcome;
    cpuMs += outcome.cpuMs;
    const error = findInvalidPrediction(spec.metric, outcome.predictions, spec.classes?.length ?? 0);
    if (error) return { verdict: 'invalid-output', error, output: outcome.output, cpuMs };
    done.push({ labels, outcome });
  } while (done.length < ofFolds && cpuMs + cpuMs / done.length <= limits.cpuMs);

  return {
    verdict: 'scored',
    folds: done.length,
    ofFolds,
    ...summarise(
      spec,
      done.flatMap(({ labels }) => labels),
      done.flatMap(({ outcome }) => [...outcome.predictions]),
    ),
    output: done[0]?.outcome.output ?? '',
    cpuMs,
  };
}
