import type { Matrix } from '../../sandbox/types';
import { mean } from '../../rules/statistics';
import { beyondChance, type Bench, type ProbeResult } from '../bench';
import { describeChange, mapCells, movements, pictureOfChange, quantities, ROUNDING } from '../measures';

const STEADY = 0.01;
const CLEAR_MOVEMENT = 0.1;
/** Rounding alone can break a tie or two between equally near rows. */
const FEWEST_MOVED = 3;

/** A column says the same in any unit, so the predictions must too. */
export async function units(bench: Bench): Promise<ProbeResult> {
  const { spec, unseen } = bench;
  const columns = quantities(unseen.trainX);
  const [widest, narrowest] = [columns[0], columns.at(-1)];
  const before = widest && (await bench.predict(unseen));
  if (!before || !narrowest) return null;
  const movement = (predictions: number[]): number => mean(movements(spec, before, predictions));

  // Shrinking comes first, since growing a column tends to make unscaled gradient descent overflow, which shows nothing.
  const changes = [
    { column: widest.column, factor: 1 / 1_000, how: 'divided by 1,000, as if grams became kilograms' },
    { column: narrowest.column, factor: 1_000, how: 'multiplied by 1,000, as if kilograms became grams' },
  ];
  let steady = true;
  for (const { column, factor, how } of changes) {
    const convert = (rows: Matrix): Matrix => mapCells(rows, (value, at) => (at === column ? value * factor : value));
    const after = await bench.predict({ ...unseen, trainX: convert(unseen.trainX), testX: convert(unseen.testX) });
    steady &&= after !== null && movement(after) <= STEADY;
    if (!after || movement(after) < CLEAR_MOVEMENT) continue;
    if (movements(spec, before, after).filter((size) => size > ROUNDING).length < FEWEST_MOVED) continue;
    if (!(await beyondChance(bench, unseen, movement(after), movement))) return null;
    return {
      finding: {
        title: 'Your model depends on the units of its columns',
        changed: `The column “${spec.features[column]}” was ${how}, in training and test rows alike.`,
        expected: 'Predicts the same as before, because the column still holds the same information.',
        observed: describeChange(spec, before, after),
        advice:
          'Distances, gradient steps and penalties all favour the column with the biggest numbers. From each column subtract its training mean, and divide by its training standard deviation. Use those same numbers on test_X.',
        picture: pictureOfChange(spec, ['Original unit', before], ['New unit', after]),
        lab: { slug: 'ripe-melons', title: 'Ripe Melons' },
      },
    };
  }
  return steady ? { passed: 'A column’s unit doesn’t matter' } : null;
}
