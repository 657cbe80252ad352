import { deviation, mean, median } from '../../rules/statistics';
import { beyondChance, type Bench, type ProbeResult } from '../bench';
import { describeChange, figure, pictureOfChange, roundAmount } from '../measures';

/** As shares of how far the wrong label moves the mean label, which is about how far it moves least squares. */
const RESISTS = 0.1;
const BENDS = 0.4;

/** One wild label must not move the predictions for other rows. */
export async function outlier(bench: Bench): Promise<ProbeResult> {
  const { spec, seen } = bench;
  const labels = [...seen.trainY];
  const error = roundAmount(labels.length * deviation(labels));
  const before = spec.classes || error === 0 ? null : await bench.predict(seen);
  if (!before) return null;
  // An ordinary row: one that was wrong already, or that lies at an edge, would be an unfair test.
  const middle = median(labels);
  const offsets = labels.map((label) => Math.abs(label - middle));
  const row = offsets.indexOf(Math.min(...offsets));
  const [label, wrong] = [labels[row]!, labels[row]! + error];
  const after = await bench.predict({ ...seen, trainY: seen.trainY.with(row, wrong) });
  if (!after) return null;

  const shifts = (predictions: number[]): number[] =>
    predictions.map((value, index) => Math.abs(value - before[index]!) / (error / labels.length));
  if (mean(shifts(after)) <= RESISTS) return { passed: 'One wrong label doesn’t bend it' };
  const typical = (predictions: number[]): number => median(shifts(predictions));
  if (typical(after) < BENDS || !(await beyondChance(bench, seen, typical(after), typical))) return null;
  return {
    finding: {
      title: 'One bad row bends your whole fit',
      changed: `One of ${figure(labels.length)} training labels was changed from ${figure(label)} to ${figure(wrong)}, as a slip of the keyboard might.`,
      expected: `Sees that the other ${figure(labels.length - 1)} rows disagree with it, and hardly moves.`,
      observed: describeChange(spec, before, after),
      advice:
        'Squared error lets the worst row pull hardest. Fit, compute the residuals, drop the rows whose residual is several times the median, and fit again; or minimise absolute error instead.',
      picture: pictureOfChange(spec, ['Labels as given', before], ['One label wrong', after]),
      lab: { slug: 'robust-sensor-calibration', title: 'Robust Sensor Calibration' },
    },
  };
}
