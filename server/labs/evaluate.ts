import { METRICS } from '../rules/metrics';
import { computeMetric, findInvalidPrediction } from '../rules/scoring';
import type { Language } from '../rules/verdicts';
import type { Job, Sandbox } from '../sandbox/types';
import type { DrawnRows, Evaluation, Lab, LabSpec, Scores } from './types';

/** Every solution's random numbers start here, so the same code on the same draw gets the same score. */
export const CODE_SEED = 1;

function scoreSets(spec: LabSpec, { testY, isLive }: DrawnRows, predictions: Float64Array): Scores {
  // Live rows fill these from the front and final rows from the back, which separates them in one pass.
  const labels = new Float64Array(testY.length);
  const guesses = new Float64Array(testY.length);
  let liveCount = 0;
  for (let row = 0, end = testY.length; row < testY.length; row++) {
    const place = isLive[row] ? liveCount++ : --end;
    labels[place] = testY[row]!;
    guesses[place] = predictions[row]!;
  }
  const score = (start: number, end: number): number =>
    computeMetric(spec.metric, labels.subarray(start, end), guesses.subarray(start, end), spec.classes?.length ?? 0);
  return { live: score(0, liveCount), final: liveCount < testY.length ? score(liveCount, testY.length) : null };
}

/** Executes a solution once, on live and final rows together, and scores each set outside the sandbox. */
export async function evaluate(
  sandbox: Sandbox,
  { spec }: Pick<Lab, 'spec'>,
  draw: DrawnRows,
  { language, code }: { language: Language; code: string },
  priority: Job['priority'],
): Promise<Evaluation> {
  const outcome = await sandbox.run({
    language,
    code,
    problem: draw.problem,
    seed: CODE_SEED,
    limits: spec.limits[language],
    packages: spec.packages,
    priority,
  });
  if (outcome.verdict !== 'ok') return outcome;
  const { predictions, output, cpuMs } = outcome;
  const invalid = findInvalidPrediction(spec.metric, predictions, spec.classes?.length ?? 0);
  if (invalid) return { verdict: 'invalid-output', error: invalid, output, cpuMs };
  const scores = scoreSets(spec, draw, predictions);
  if (!Number.isFinite(scores.live) || !Number.isFinite(scores.final ?? 0)) {
    const error = `The predictions are so large that ${METRICS[spec.metric].label} overflows. Look for a fit that diverges or a division by almost zero.`;
    return { verdict: 'invalid-output', error, output, cpuMs };
  }
  return { verdict: 'scored', scores, output, cpuMs };
}
