import { pickRows } from '../../labs/folds';
import type { Bench, ProbeResult } from '../bench';
import { describeChange, mapCells, movements, pictureOfChange, quantities, ROUNDING, spreadRows } from '../measures';

/** Unequal from column to column: stretching them all alike would leave the same rows nearest. */
const RAISED_DEVIATIONS = [3, 8, 1.5];
const CLEAR_MOVEMENT = 0.01;

/** A row's prediction must not depend on which other rows are in `test_X`. */
export async function neighbours(bench: Bench): Promise<ProbeResult> {
  const { spec, unseen } = bench;
  const spreads = new Map(quantities(unseen.trainX).map(({ column, spread }) => [column, spread]));
  if (spreads.size === 0) return null;
  // The others outnumber the watched rows, so that even a median learned from test_X moves.
  const watched = unseen.testX.rows;
  const others = pickRows(unseen.trainX, spreadRows(unseen.trainX.rows, 2 * watched));
  const values = Float64Array.from([...unseen.testX.values, ...others.values]);
  const usual = { ...others, rows: watched + others.rows, values };
  const raised = mapCells(usual, (value, column, row) =>
    row < watched ? value : value + RAISED_DEVIATIONS[column % RAISED_DEVIATIONS.length]! * (spreads.get(column) ?? 0),
  );

  const all = await bench.predict({ ...unseen, testX: usual });
  const after = all && (await bench.predict({ ...unseen, testX: raised }))?.slice(0, watched);
  if (!all || !after) return null;
  const before = all.slice(0, watched);
  const furthest = Math.max(...movements(spec, before, after));
  if (furthest <= ROUNDING) return { passed: 'Other test rows don’t sway a prediction' };
  if (furthest < CLEAR_MOVEMENT) return null;

  // Code that is random, or that mixes up the order of its rows, moves too. It fails this control, and a leak doesn't.
  const backwards = pickRows(usual, spreadRows(usual.rows, usual.rows).reverse());
  const control = (await bench.predict({ ...unseen, testX: backwards }))?.toReversed();
  if (!control || Math.max(...movements(spec, all, control)) > ROUNDING) return null;
  return {
    finding: {
      title: 'Your preprocessing is learning from the test rows',
      changed: `The same ${watched} rows were predicted twice, with the same training rows. Only the ${others.rows} other rows in test_X differed: the second time, their values were larger.`,
      expected: 'Gives each of those rows the same prediction both times, because it learns from training rows alone.',
      observed: describeChange(spec, before, after),
      advice:
        'Look for a mean, spread, minimum, maximum or fill-in value that is worked out from test_X, alone or joined to train_X. Work it out once from train_X, keep it, and apply those same numbers to test_X.',
      picture: pictureOfChange(spec, ['Among ordinary rows', before], ['Among larger rows', after]),
      lab: { slug: 'apartment-energy', title: 'Apartment Energy' },
    },
  };
}
