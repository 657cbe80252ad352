import path from 'node:path';
import { setUpBench } from '@/server/coach/bench';
import { examine } from '@/server/coach/examine';
import { drawCheckedLab } from '@/server/labs/check';
import type { Training } from '@/server/labs/folds';
import { readLabFolder } from '@/server/labs/read';
import type { LabSpec } from '@/server/labs/types';
import { packageRoot } from '@/server/paths';
import { crossValidate } from '@/server/runs/cross-validate';
import type { Sandbox } from '@/server/sandbox/types';
import { accepted } from '../labs/authoring';

export async function drawBundled(sandbox: Sandbox, slug: string, seed = 'coach') {
  const { lab } = accepted(await readLabFolder(path.join(packageRoot, 'labs', slug)));
  const { draw } = accepted(await drawCheckedLab(sandbox, lab, seed));
  return { ...lab, training: draw.problem };
}

/** A Try and then the coach. Gives each probe that was sure, as its finding or as 'passed'. */
export async function coach(sandbox: Sandbox, { spec, training }: { spec: LabSpec; training: Training }, code: string) {
  const solution = { language: code.includes('def predict') ? ('python' as const) : ('javascript' as const), code };
  const tried = await crossValidate(sandbox, spec, training, solution);
  if (tried.verdict !== 'scored') throw new Error(tried.error);
  const said: Record<string, any> = {};
  for await (const check of examine(setUpBench(sandbox, spec, training, { ...solution, tried }, () => true))) {
    said[check.probe] = 'finding' in check ? check.finding : 'passed';
  }
  return said;
}

export const findings = (said: Record<string, unknown>) =>
  Object.keys(said).filter((probe) => said[probe] !== 'passed');
