import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkLab } from '@/server/labs/check';
import { buildLab } from '@/server/labs/import/build';
import { referenceFiles } from '@/server/labs/import/folder';
import { proposeTarget } from '@/server/labs/import/propose';
import { parseLab } from '@/server/labs/read';
import { createSandbox } from '@/server/sandbox/sandbox';
import type { Sandbox } from '@/server/sandbox/types';
import { csv, flats } from '../../support/tables';

let sandbox: Sandbox;
const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'holdout-import-'));
beforeAll(async () => void (sandbox = await createSandbox({ python: process.env.HOLDOUT_PYTHON })));
afterAll(() => (fs.rmSync(dir, { recursive: true }), sandbox.close()));

const build = (rows: string[][], choices: object): Promise<any> =>
  buildLab({ data: Buffer.from(csv(rows)), choices }, 'a.csv', 'seed');
const check = (files: object): Promise<any> => checkLab(sandbox, (parseLab(files as any) as any).lab, 'seed');

test.each(['mse', 'f1-macro', 'log-loss'])(
  'for %s, each reference copes with NaN and scores the same in both languages',
  async (metric) => {
    const rows = flats(200).map((row, i) => {
      const label = i === 0 || metric === 'mse' ? row[3]! : Number(row[3]) > 750 ? 'dear' : 'cheap';
      return [row[0]!, i % 11 === 5 ? 'NA' : row[1]!, i % 13 === 6 ? '' : row[2]!, label];
    });
    const { files, shape } = await build(rows, { metric, gaps: 'nan' });
    for (const [model, trainRows] of [
      ['linear', 140],
      ['neighbours', 140],
      ['neighbours', 20_000],
    ] as const) {
      // Told of many more rows, a reference samples the training rows.
      const { trials, draw } = await check({ ...files, ...referenceFiles(model, { ...shape, trainRows }) });
      const [first, second] = trials
        .filter(({ role }: any) => role === 'reference')
        .map(({ evaluation }: any) => evaluation.scores.final);
      expect(first / second).toBeCloseTo(1, 1);
      expect(first > draw.baseline.final).toBe(metric === 'f1-macro');
    }
  },
);

test('neighbours become the reference when no line fits, and the proposed target passes the check', async () => {
  const xs = Array.from({ length: 220 }, (_, i) => ((i * 37) % 221) / 10 - 11);
  const { files, rows, shape } = await build([['x', 'y'], ...xs.map((x) => [`${x}`, `${x * x}`])], {});
  const { changed } = (await proposeTarget(sandbox, files, rows, shape, undefined)) as any;
  expect(changed['reference.py']).toContain('nearest neighbours');
  const { problems, draw } = await check({ ...files, ...changed });
  expect(problems).toEqual([]);
  expect(draw.testY).toEqual(rows.testY);
});

test('holdout lab new writes a lab that passes its check, and never overwrites or half-makes one', async () => {
  const holdout = (...args: string[]) =>
    promisify(execFile)(process.execPath, [path.resolve('dist/holdout.js'), 'lab', ...args], { cwd: dir });
  fs.writeFileSync(path.join(dir, 'flats.csv'), csv(flats()));
  const args = ['new', 'flats.csv', '--label', '4', '--drop', 'floor', '--points', '7', '--json', '--out'];
  expect(JSON.parse((await holdout(...args, 'made')).stdout)).toMatchObject({
    rows: 240,
    missingCells: 0,
    features: ['area', 'district=Harbour', 'district=North', 'district=Old town'],
    split: { train: 168, live: 24, final: 48 },
    warnings: [],
  });
  expect(JSON.parse((await holdout('check', 'made', '--json')).stdout)).toEqual([
    { lab: 'made', ok: true, problems: [] },
  ]);
  await expect(holdout(...args, 'made')).rejects.toMatchObject({
    stderr: expect.stringMatching(/^holdout: "made" already exists.*\n$/),
  });
  await expect(holdout(...args, 'other', '--split', 'time')).rejects.toMatchObject({
    stderr: expect.stringContaining('column of dates'),
  });
  expect(fs.readdirSync(dir).sort()).toEqual(['flats.csv', 'made']);
});
