import { expect, test } from 'vitest';
import { bundledLabDirs, readLabFolder } from '@/server/labs/read';
import { accepted, useSandbox } from '../labs/authoring';
import { coach, drawBundled, findings } from './support';

const sandbox = useSandbox();
const labs = (await Promise.all(bundledLabDirs().map(readLabFolder))).map(accepted);
const SEEDS = Number(process.env.COACH_SEEDS ?? 2);

test.each(labs.filter(({ lab }) => lab.spec.probes.length > 0))(
  'the coach finds no fault with either reference of $slug, and says what passed',
  async ({ slug }) => {
    const passed = new Set<string>();
    for (let seed = 0; seed < SEEDS; seed++) {
      const lab = await drawBundled(sandbox(), slug, `coach ${seed}`);
      for (const [language, code] of Object.entries(lab.reference)) {
        const said = await coach(sandbox(), lab, code);
        expect.soft(findings(said), `${language}, seed ${seed}: ${JSON.stringify(said)}`).toEqual([]);
        Object.keys(said).forEach((probe) => passed.add(probe));
      }
    }
    expect([...passed].sort()).toEqual(labs.find((each) => each.slug === slug)!.lab.spec.probes.toSorted());
  },
  SEEDS * 60_000,
);
