import type { Probe } from '../labs/types';
import type { Check } from '../protocol/coach';
import type { Bench, ProbeResult } from './bench';
import { intercept } from './probes/intercept';
import { neighbours } from './probes/neighbours';
import { outlier } from './probes/outlier';
import { overfitting } from './probes/overfitting';
import { randomness } from './probes/randomness';
import { units } from './probes/units';

const PROBE_NAMED: Record<Probe, (bench: Bench) => Promise<ProbeResult>> = {
  neighbours,
  intercept,
  outlier,
  units,
  overfitting,
  randomness,
};

/** With fewer rows than this, no probe can tell a fault from chance. */
const FEWEST_ROWS = 12;

/** Runs the lab's probes in its order, and yields each that is sure. */
export async function* examine(bench: Bench): AsyncGenerator<Check> {
  if (bench.training.trainX.rows < FEWEST_ROWS) return;
  // One answer for every row, as a starter gives, isn't a model yet, and would pass most probes by doing nothing.
  const usual = await bench.predict(bench.unseen);
  if (usual && new Set(usual).size === 1) return;
  for (const probe of new Set(bench.spec.probes)) {
    const result = await PROBE_NAMED[probe](bench);
    if (result) yield { probe, ...result };
  }
}
