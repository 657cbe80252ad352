import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { packageRoot } from '../../server/paths';
import { lineLab, off } from '../support/labs';

const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'holdout-author-'));
afterAll(() => fs.rmSync(cwd, { recursive: true }));

function write(folder: string, files: Record<string, string | undefined>) {
  fs.mkdirSync(path.join(cwd, folder));
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(cwd, folder, name), text!);
}

function holdout(...args: string[]) {
  return spawnSync(process.execPath, [path.join(packageRoot, 'dist', 'holdout.js'), ...args], {
    cwd,
    encoding: 'utf8',
  });
}

write('line', lineLab());
write('tiny', { ...lineLab({ finalRows: 0 }), 'reference.js': off(5) });
write('mine', { 'near.js': off(2.5), 'crash.py': 'print("hi")\n1 / 0\n', 'notes.txt': '' });

test('score gives unrounded live and final results for a lab folder', () => {
  expect(JSON.parse(holdout('score', 'line', 'mine/near.js', '--json').stdout)).toEqual({
    verdict: 'scored',
    metric: 'mse',
    live: { rows: 20, score: 6.25, baseline: 100, points: 9.7, gold: false },
    final: { rows: 40, score: 2.25, baseline: 81, points: 10, gold: false },
  });
});

test('score knows a bundled lab by its slug, and draws the same rows every time', () => {
  const slug = 'robust-sensor-calibration';
  const args = ['score', slug, path.join(packageRoot, 'labs', slug, 'reference.py')];
  const { stdout } = holdout(...args);
  expect(stdout).toMatch(/live +MSE 0\.\d+ on 12 rows .*25 of 25 points, gold/);
  expect(holdout(...args).stdout).toBe(stdout);
});

test('a solution that crashes is a verdict, not a failure of the command', () => {
  const { status, stdout } = holdout('score', 'tiny', 'mine/crash.py', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: 'error',
    live: { score: null, points: 0 },
    final: null,
    error: expect.stringContaining('ZeroDivisionError'),
    output: 'hi\n',
  });
});

test.each([
  [['score', 'nowhere', 'mine/near.js'], 'neither a bundled lab nor a folder'],
  [['score', 'line', 'mine/gone.py'], 'There is no file mine/gone.py'],
  [['score', 'line', 'mine/notes.txt'], 'must end in .py or .js'],
  [['lab', 'check', 'mine'], 'neither a bundled lab nor a folder'],
])('a mistake in the call gets one line (%j)', (args, message) => {
  const { status, stdout, stderr } = holdout(...args, '--json');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
});

test('lab check reports each lab, and fails if one does', () => {
  expect(holdout('lab', 'check', 'line').status).toBe(0);
  const { status, stdout } = holdout('lab', 'check', 'line', 'tiny', 'magnet-pairs', '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual([
    { lab: 'line', ok: true, problems: [] },
    { lab: 'tiny', ok: false, problems: [expect.stringContaining('reference.js must reach the target')] },
    { lab: 'magnet-pairs', ok: true, problems: [] },
  ]);
});
