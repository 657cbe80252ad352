import { CODE_SEED } from '../../labs/evaluate';
import { mean } from '../../rules/statistics';
import type { Bench, ProbeResult } from '../bench';
import { describeChange, movements, pictureOfChange } from '../measures';

/** Two random starts often end in the same place, so a few are tried. */
const OTHER_SEEDS = [1, 2, 3].map((step) => CODE_SEED + step);
const STEADY = 0.01;
const CLEAR_MOVEMENT = 0.05;

/** The same rows must give the same predictions, wherever the random numbers start. */
export async function randomness(bench: Bench): Promise<ProbeResult> {
  const { spec, unseen } = bench;
  const before = await bench.predict(unseen);
  if (!before) return null;
  let steady = true;
  for (const seed of OTHER_SEEDS) {
    const after = await bench.predict(unseen, seed);
    if (!after) return null;
    const movement = mean(movements(spec, before, after));
    steady &&= movement <= STEADY;
    if (movement < CLEAR_MOVEMENT) continue;
    return {
      finding: {
        title: 'Your result depends on luck',
        changed: `Nothing in the rows. Your code was run again with the random seed ${seed} instead of ${CODE_SEED}.`,
        expected: 'Gives the same predictions, or very nearly, so that a better score means a better method.',
        observed: describeChange(spec, before, after),
        advice:
          'Scoring always uses one seed, which hides this; anywhere else each run would differ. Make the method steadier: keep the best of several starts, average them, or start from a rule instead of by chance. Then set a seed of your own, so that others can repeat it.',
        picture: pictureOfChange(spec, [`Seed ${CODE_SEED}`, before], [`Seed ${seed}`, after]),
        lab: { slug: 'neighbourhood-rents', title: 'Neighbourhood Rents' },
      },
    };
  }
  return steady ? { passed: 'Another random seed gives the same result' } : null;
}
