import { deviation, mean } from '../../rules/statistics';
import { beyondChance, type Bench, type ProbeResult } from '../bench';
import { figure, pictureOfChange, roundAmount } from '../measures';

/** As shares of the amount that was added. */
const FOLLOWS = 0.01;
const MISSES = 0.05;

/** Adding a constant to every label must add it to every prediction. */
export async function intercept(bench: Bench): Promise<ProbeResult> {
  const { spec, seen } = bench;
  const added = roundAmount(2 * deviation([...seen.trainY]));
  const before = spec.classes || added === 0 ? null : await bench.predict(seen);
  if (!before) return null;
  const risesOf = (predictions: number[]): number[] => predictions.map((value, row) => value - before[row]!);
  const miss = (predictions: number[], amount: number): number =>
    mean(risesOf(predictions).map((rise) => Math.abs(rise - amount)));
  const raisedBy = (amount: number): Promise<number[] | null> =>
    bench.predict({ ...seen, trainY: seen.trainY.map((label) => label + amount) });

  const after = await raisedBy(added);
  if (!after) return null;
  const missed = miss(after, added);
  if (missed <= FOLLOWS * added) return { passed: 'It has an intercept' };
  const rises = risesOf(after);
  // Rows that all rise most of the way together have an intercept, which is penalised or hasn't quite converged.
  const lags = mean(rises) > 0.5 * added && deviation(rises) < MISSES * added;
  if (missed < MISSES * added || lags) return null;

  // A model of the label's logarithm, say, misses by a fixed amount. Only a missing intercept misses in proportion.
  const far = await raisedBy(50 * added);
  if (!far || miss(far, 50 * added) < MISSES * 50 * added) return null;
  if (!(await beyondChance(bench, seen, missed, (predictions) => miss(predictions, 0)))) return null;
  const [least, most] = [Math.min(...rises), Math.max(...rises)];
  return {
    finding: {
      title: 'Your model has no working intercept',
      changed: `${figure(added)} was added to every training label.`,
      expected: `Raises every prediction by ${figure(added)}: the intercept takes up the change, and the slopes stay as they were.`,
      observed:
        Math.max(-least, most) < FOLLOWS * added
          ? 'Your predictions stayed where they were.'
          : `Your predictions moved by anything from ${figure(least)} to ${figure(most)}.`,
      advice:
        'Put a column of ones in front of both train_X and test_X, or subtract the means before fitting and add the mean label back. If you have that column already, its weight isn’t being learned: scale the other columns, take more steps, and leave it out of any penalty.',
      picture: pictureOfChange(
        spec,
        [`Before, plus ${figure(added)}`, before.map((value) => value + added)],
        ['After', after],
      ),
      lab: { slug: 'bakery-oven-timer', title: 'Bakery Oven Timer' },
    },
  };
}
