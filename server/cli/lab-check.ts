import path from 'node:path';
import { AUTHOR_SEED, checkLab, findBundledProblems } from '../labs/check';
import { bundledLabDirs, readLabFolder } from '../labs/read';
import { LANGUAGES } from '../rules/verdicts';
import type { Sandbox } from '../sandbox/types';
import { findLabDir, withSandbox } from './author';

async function findProblems(sandbox: Sandbox, dir: string): Promise<string[]> {
  const read = await readLabFolder(dir);
  if (!read.ok) return [read.message];
  const checked = await checkLab(sandbox, read.lab, AUTHOR_SEED);
  if (!checked.ok) return [checked.message];
  return [...checked.problems, ...(bundledLabDirs().includes(dir) ? findBundledProblems(read.lab, checked) : [])];
}

/** `holdout lab check`: every bundled lab unless some are named. */
export async function labCheck(names: string[], options: { json?: boolean }): Promise<void> {
  const dirs = names.length > 0 ? names.map(findLabDir) : bundledLabDirs();
  const results: { lab: string; ok: boolean; problems: string[] }[] = [];
  await withSandbox(async (sandbox) => {
    for (const language of LANGUAGES) {
      const status = sandbox.status().languages[language];
      if (!status.available) console.error(`Solutions in ${language} are not checked. ${status.reason}`);
    }
    for (const dir of dirs) {
      const problems = await findProblems(sandbox, dir);
      const [lab, ok] = [path.basename(dir), problems.length === 0];
      results.push({ lab, ok, problems });
      if (!options.json) console.log([`${ok ? 'ok    ' : 'FAILED'}  ${lab}`, ...problems].join('\n        '));
    }
  });
  if (options.json) console.log(JSON.stringify(results));
  if (results.some(({ ok }) => !ok)) process.exitCode = 1;
}
