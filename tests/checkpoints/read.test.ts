import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { checkCheckpoint } from '@/server/checkpoints/read';
import { packageRoot } from '@/server/paths';
import { EXAMPLE } from '../support/checkpoints';

const check = (text: string, encoding: BufferEncoding = 'utf8'): any => checkCheckpoint(Buffer.from(text, encoding));
const ANSWER = 'answer: 1 - spam / emails';

test("the manual's example is a checkpoint, however Windows saves it as UTF-8", () => {
  expect(check(EXAMPLE).ok).toBe(true);
  expect(check(`\uFEFF${EXAMPLE.replaceAll('\n', '\r\n')}`).definition).toEqual(check(EXAMPLE).definition);
  expect(check(EXAMPLE, 'utf16le').message).toContain('UTF-8');
});

test.each([
  [ANSWER, 'answer: 1 - spma / emails', /^Line 20 \(round 1, check 1, question 1, answer\).*"spma" is not among/],
  [ANSWER, 'answer: spam ^ 2', /^Line 20.*\*\*/],
  [ANSWER, 'answer: -spam ** 2', /^Line 20.*two ways/],
  [ANSWER, 'answer: spam / 0', /^Line 20.*not a finite number/],
  [ANSWER, 'answer: spam.constructor', /^Line 20.*not a formula/],
  [ANSWER, 'answer: require(1)', /^Line 20.*the functions are/],
  [ANSWER, 'answer: spam / emails', /^Line 24 .*mistake 1.*can't be told from the right answer/],
  [ANSWER, 'anwser: 1', /answer\): is missing.*\n.*Line 20 .*anwser\): is not a field/],
  ['type: number', 'type: essay', /^Line 18.*must be number, shape/],
  ['first: { spam: 10 }', 'first: { ham: 10 }', /^Line 15.*not among the numbers/],
  ['first: { spam: 10 }', 'require: [spam > 99]', /^Line 15.*is false/],
  ['first: { spam: 10 }', 'optional: true', /needs a check that is not optional/],
  ['text: Of those, {{spam}}', 'text: {{spam}}', /^Line 16.*quotes/],
  ['text: Of those,', 'text: Note: of those,', /^Line 16.*quotes/],
])('with "%s" changed to "%s", the author is told the place', (from, to, message) => {
  expect(check(EXAMPLE.replace(from, to)).message).toMatch(message);
});

test('a file that is too large, or too much work to draw, is refused', () => {
  expect(check(EXAMPLE + '#'.repeat(102_400)).message).toContain('100 KB');
  const busy = Array.from({ length: 220 }, (_, n) => `          n${n}: ${'1+'.repeat(200)}1\n`).join('');
  expect(check(EXAMPLE.replace('          spam:', `${busy}          spam:`)).message).toContain('too much work');
});

test('holdout checkpoint check passes the bundled checkpoints and fails a faulty file', () => {
  const run = (...names: string[]) =>
    spawnSync(
      process.execPath,
      [path.join(packageRoot, 'scripts/holdout.mjs'), 'checkpoint', 'check', '--json', ...names],
      { encoding: 'utf8' },
    );
  const bundled = run();
  expect(bundled.status).toBe(0);
  expect(JSON.parse(bundled.stdout)).toEqual(
    ['regression-review', 'equations-and-trees'].map((checkpoint) => ({
      checkpoint,
      ok: true,
      problems: [],
      notes: [],
    })),
  );
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'holdout-checkpoint-'));
  fs.writeFileSync(path.join(dir, 'mine.yaml'), EXAMPLE.replace(ANSWER, 'answer: ham'));
  const faulty = run(path.join(dir, 'mine.yaml'));
  fs.rmSync(dir, { recursive: true });
  expect(faulty.status).toBe(1);
  expect(JSON.parse(faulty.stdout)[0].problems).toEqual([expect.stringMatching(/^Line 20/)]);
});
