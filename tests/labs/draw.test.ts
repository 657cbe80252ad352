import { describe, expect, test } from 'vitest';
import { checkDraw, drawCheckedLab, findBundledProblems } from '../../server/labs/check';
import { drawLab } from '../../server/labs/draw';
import { decodeDraw, encodeDraw } from '../../server/labs/draw-bytes';
import { evaluate } from '../../server/labs/evaluate';
import type { Lab } from '../../server/labs/types';
import { lineLab, off } from '../support/labs';
import { accepted, lineFiles, lineWith, refusal, useSandbox } from './authoring';

const sandbox = useSandbox();
const draw = async (lab: Lab, seed = 'seed') => accepted(await drawLab(sandbox(), lab, seed)).draw;
const problems = async (lab: Lab) => accepted(await checkDraw(sandbox(), lab, 'seed')).problems;

const generated = (body: string) =>
  lineWith({
    'data.csv': undefined,
    'generator.ts': `export function generate({ coefficients, train, live, final }: any) {\n${body}\n}`,
  });
const noisy = (trainRows = 20, shift = '0') =>
  generated(`const shift = ${shift};
    const row = ({ features, noise }) => { const x = features.uniform(); return [x, x + shift + noise.normal(0, 0.1)]; };
    return { train: train.rows(${trainRows}, row), live: live.rows(20, row), final: final.rows(40, row), facts: { shift } };`);

describe('drawing', () => {
  test('the baseline is what the starter scores on each set, and the lesson gets live figures only', async () => {
    const { baseline, facts } = await draw(lineWith());
    expect(baseline).toEqual({ live: 100, final: 81 });
    expect(facts).toEqual({
      trainRows: '20',
      liveRows: '20',
      finalRows: '40',
      target: '4',
      gold: '1',
      starterScore: '100',
      referenceScore: '0.25',
    });
  });

  test('with no final rows there is no final score', async () => {
    expect((await draw(lineWith(lineLab({ finalRows: 0 })))).baseline).toEqual({ live: 100, final: null });
  });

  test('training rows keep their order, and held-out rows are shuffled together with their labels', async () => {
    const { problem, testY, isLive } = await draw(lineWith());
    expect([...problem.trainY]).toEqual([...Array(20).keys()]);
    expect([...isLive].join('')).toMatch(/01+0+1/);
    expect([...testY].map((y, row) => y - problem.testX.values[row])).toEqual([...isLive].map((live) => 1 - live));
  });

  test('a seed gives the same rows every time, and another seed gives others', async () => {
    const [first, again, other] = await Promise.all([draw(noisy()), draw(noisy()), draw(noisy(), 'other')]);
    expect(again).toEqual(first);
    expect(other.fingerprint).not.toBe(first.fingerprint);
    expect([...other.testY].filter((y) => first.testY.includes(y))).toEqual([]);
  });

  test('held-out rows owe nothing to the streams of the training rows', async () => {
    const [few, many] = await Promise.all([draw(noisy(20)), draw(noisy(50))]);
    expect(many.testY).toEqual(few.testY);
    expect(new Set([...few.problem.trainX.values, ...few.problem.testX.values]).size).toBe(80);
  });

  test('a stored draw comes back the same, missing values included, wherever its bytes sit', async () => {
    const original = await draw(lineWith({ 'data.csv': `${lineFiles()['data.csv']},5,train\n` }));
    const bytes = Buffer.concat([Buffer.alloc(3), encodeDraw(original)]).subarray(3);
    expect(original.problem.trainX.values.at(-1)).toBeNaN();
    expect(decodeDraw(bytes)).toEqual(original);
    expect(() => decodeDraw(bytes.subarray(0, -1))).toThrow(/damaged/);
  });

  test.each([
    ['return (;', /^generator.ts: .*\(2:/],
    ['throw new Error("no rows today");', /^generator.ts: .*no rows today/],
    ['return { train: [] };', /^generator.ts: result.live: /],
    ['return { train: [[1, 2, 3]], live: [] };', /train row 1: it has 3 values/],
    ['return { train: [[1, NaN]], live: [] };', /train row 1: the label is missing/],
    ['return { train: [[1, 1], [2, 2]], live: [] };', /the live set needs at least 2 rows/],
  ])('a faulty generator is refused with the cause (%#)', async (body, message) => {
    expect(refusal(await drawLab(sandbox(), generated(body), 'seed'))).toMatch(message);
  });

  test('a starter that fails is refused with its line', async () => {
    const lab = lineWith({ 'starter.py': 'def predict(a, b, c):\n    return 1 / 0\n' });
    expect(refusal(await drawLab(sandbox(), lab, 'seed'))).toMatch(/starter.py, line 2,.*ZeroDivisionError/);
  });

  test('ROC AUC needs both classes in every set', async () => {
    const lab = lineWith({
      'lab.yaml': 'title: T\nmetric: roc-auc\ntarget: 0.9\nfeatures: [x]\nlabel: y\nclasses: [a, b]',
      'data.csv': 'x,y,set\n1,0,train\n2,1,train\n3,1,live\n4,1,live\n',
    });
    expect(refusal(await drawLab(sandbox(), lab, 'seed'))).toMatch(/the live set has only one/);
  });
});

describe('evaluating', () => {
  const run = async (code: string, spec = {}) => {
    const lab = lineWith();
    const solution = { language: 'javascript', code } as const;
    return evaluate(sandbox(), { spec: { ...lab.spec, ...spec } }, await draw(lab), solution, 'score');
  };

  test('one execution gives both scores', async () => {
    const evaluation = await run(off(3, 'console.log(testX.length);'));
    expect(evaluation).toMatchObject({ verdict: 'scored', scores: { live: 9, final: 4 }, output: '60\n' });
  });

  test('random code gets the same score every time', async () => {
    const code = 'function predict(a, b, rows) { return rows.map(() => Math.random()); }';
    const [first, second] = await Promise.all([run(code), run(code)]);
    expect(first.verdict).toBe('scored');
    expect({ ...second, cpuMs: 0 }).toEqual({ ...first, cpuMs: 0 });
  });

  test('a score that overflows is invalid', async () => {
    expect(await run(off(1e200))).toMatchObject({
      verdict: 'invalid-output',
      error: expect.stringMatching(/MSE overflows/),
    });
  });

  test('a prediction that the metric cannot take is invalid', async () => {
    const evaluation = await run(off(0), { metric: 'log-loss', classes: ['a', 'b'] });
    expect(evaluation).toMatchObject({ verdict: 'invalid-output', error: expect.stringMatching(/probability/) });
  });
});

describe('checking', () => {
  const python = (by: number) => `def predict(a, b, rows):\n    return [x + ${by} for [x] in rows]\n`;

  test('with no naive solution, one reference that reaches the target is enough', async () => {
    expect(await problems(lineWith({ 'reference.js': off(2), 'reference.py': python(9) }))).toEqual([]);
  });

  test('with a naive solution, every reference must reach gold', async () => {
    expect(await problems(lineWith({ 'naive.js': off(5), 'reference.py': python(1.5) }))).toEqual([
      'reference.py must reach gold (1), but its MSE is 2.25 on the live rows.',
    ]);
  });

  test.each([
    [{ 'starter.js': off(3) }, 'starter.js must miss the target (4), but its MSE is 4 on the final rows.'],
    [{ 'reference.js': off(-2) }, 'reference.js must reach the target (4), but its MSE is 9 on the final rows.'],
    [{ 'naive.js': off(2) }, 'naive.js must miss gold (1), but its MSE is 1 on the final rows.'],
    [{ 'naive.js': off(0, 'oops();') }, 'naive.js, line 2, got the verdict error'],
    [{ ...lineLab({ yaml: 'naiveReachesTarget: true' }), 'naive.js': off(3) }, 'naive.js must reach the target'],
    [{ 'lesson.md': 'Slope {{slope}}' }, 'lesson.md uses {{slope}}'],
  ])('a broken rule is named (%#)', async (changes, problem) => {
    expect(await problems(lineWith(changes))).toEqual([expect.stringContaining(problem)]);
  });

  test('a draw that fails is drawn again, and its seed gives the same draw later', async () => {
    const lab = noisy(20, 'coefficients.chance(0.5) ? 5 : 0');
    const seeds = ['a', 'b', 'c', 'd', 'e', 'f'];
    const results = await Promise.all(seeds.map(async (seed) => accepted(await drawCheckedLab(sandbox(), lab, seed))));
    expect(results.map((result) => result.draw.facts.shift)).toEqual(seeds.map(() => '0'));
    const redrawn = results.find(({ seed }) => !seeds.includes(seed))!;
    expect(await draw(lab, redrawn.seed)).toEqual(redrawn.draw);
  });

  test('a lab that never passes is refused with the reason', async () => {
    expect(refusal(await drawCheckedLab(sandbox(), noisy(20, '5'), 'seed'))).toMatch(/reference.js must reach/);
  });

  test('a bundled lab needs every part, and starters that agree', async () => {
    const lab = lineWith({ 'starter.js': off(11) });
    expect(findBundledProblems(lab, accepted(await checkDraw(sandbox(), lab, 'seed')))).toEqual([
      'reference.py is missing.',
      'naive.js is missing.',
      'lesson.md lacks "What it teaches".',
      'lesson.md lacks "Common pitfalls".',
      'A bundled lab has 1,000 final rows.',
      'The starters must score the same, not 100 and 121.',
    ]);
  });

  describe('without Python', () => {
    const javascriptOnly = useSandbox({ python: undefined });

    test('Python solutions are skipped', async () => {
      const lab = lineWith({ 'starter.py': 'broken(' });
      expect(accepted(await drawCheckedLab(javascriptOnly(), lab, 'seed')).draw.baseline.live).toBe(100);
    });

    test('a lab in Python alone is unavailable', async () => {
      const lab = lineWith({ 'starter.js': undefined, 'reference.py': python(0) });
      expect(await drawCheckedLab(javascriptOnly(), lab, 'seed')).toMatchObject({ ok: false, code: 'unavailable' });
    });
  });
});
