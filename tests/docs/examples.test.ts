import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkCheckpoint } from '@/server/checkpoints/read';
import { readDataFile } from '@/server/labs/data-file';
import { parseLesson } from '@/server/labs/lesson';
import { parseSpec } from '@/server/labs/spec';
import { packageRoot } from '@/server/paths';
import { startArena, type TestArena } from '../support/arena';
import { lineLab, off } from '../support/labs';
import { ACCOUNTED } from './accounted';
import { findExamples, type Example } from './markdown';
import { isRunnable, runScript, runShell } from './shell';

const examples = findExamples();
const isLabYaml = ({ language, code }: Example) => language === 'yaml' && /^metric:/m.test(code);
const accountOf = ({ file, code }: Example) => ACCOUNTED.find((one) => one.file === file && code.includes(one.holds));

let t: TestArena;
beforeAll(async () => void (t = await startArena()));
afterAll(() => t.stop());

async function expectScored(code: string, language: string, lab?: string) {
  const player = await t.player();
  expect(await player.score((await player.start(lab)).id, code, language)).toMatchObject({ verdict: 'scored' });
}

/** A straight line through the first feature. */
const FIT = `import { solve } from 'ml-matrix';
function predict(train_X, train_y, test_X) {
  const [bias, slope] = solve(train_X.map(([x]) => [1, x]), train_y.map((y) => [y])).to1DArray();
  return test_X.map(([x]) => bias + slope * x);
}`;

/** Plays a lab that is the test's own but for `files`. */
async function expectPlayable({ file, line }: Example, files: Record<string, string>) {
  const { 'starter.py': _, ...own } = {
    ...lineLab({ source: 'generated' }),
    'starter.js': off(1e6),
    'reference.js': FIT,
  };
  await expectScored(
    FIT,
    'javascript',
    await t.addLab(`${path.basename(file, '.md').toLowerCase()}-${line}`, { ...own, ...files }),
  );
}

function specOf(yaml: string) {
  const read = parseSpec(yaml, { source: 'uploaded', starterLanguages: ['javascript'] });
  if (!read.ok) throw new Error(read.message);
  return read.spec;
}

/** A lab.yaml is played on made-up rows of its own shape. */
function playLabYaml(example: Example) {
  const { features } = specOf(example.code);
  const rows = Array.from({ length: 60 }, (_, i) => [...features.map(() => i), i]);
  const sets = JSON.stringify({ train: rows, live: rows, final: rows, facts: {} });
  const generator = `export function generate() { return ${sets}; }`;
  return expectPlayable(example, { 'lab.yaml': example.code, 'generator.ts': generator });
}

function runnerOf(example: Example): (() => Promise<unknown> | unknown) | undefined {
  const { file, language, code } = example;
  if (language === 'sh' && isRunnable(code))
    return async () => expect(await runShell(t, code)).toMatchObject({ status: 0 });
  if (language === 'js' && code.includes('socket.io-client'))
    return async () =>
      expect(await runScript(t, code)).toMatchObject({ status: 0, stdout: expect.stringMatching(/./) });
  if (language === 'js' && code.includes('predict')) return () => expectScored(code, 'javascript');
  if (language === 'python' && code.includes('def predict')) return () => expectScored(code, 'python');
  if (language === 'yaml' && /^rounds:/m.test(code))
    return () => expect(checkCheckpoint(Buffer.from(code))).toMatchObject({ ok: true });
  if (isLabYaml(example)) return () => playLabYaml(example);
  if (language === 'ts' && code.includes('function generate'))
    return () => expectPlayable(example, { 'generator.ts': code });
  if (language === 'md' && code.includes('## Brief'))
    return () =>
      expect(Object.values(parseLesson(code.replaceAll(/^## .*/gm, '$&\nText.')))).toEqual(Array(5).fill('Text.'));
  const yaml = examples.find((other) => other.file === file && isLabYaml(other));
  if (language === 'csv' && yaml)
    return async () => expect(await readDataFile(specOf(yaml.code), code)).toMatchObject({ ok: true });
}

const toRun = examples.filter((example) => !accountOf(example));
test.each(toRun.map((example) => [`${example.file}:${example.line}`, example] as const))(
  'the example at %s works',
  async (_, example) => {
    const run = runnerOf(example);
    const entry = `{ file: '${example.file}', holds: ${JSON.stringify(example.code.split('\n')[0])}, coveredBy: '…' }`;
    if (!run)
      throw new Error(`Nothing runs this block. Give it a runner, or add to tests/docs/accounted.ts:\n${entry}`);
    await run();
  },
);

test.each(ACCOUNTED)('the account of "$holds" in $file is of one block, and names a real test', (account) => {
  expect(examples.filter((example) => accountOf(example) === account)).toHaveLength(1);
  if ('coveredBy' in account) expect(fs.existsSync(path.join(packageRoot, account.coveredBy))).toBe(true);
});
