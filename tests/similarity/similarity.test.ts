import fs from 'node:fs';
import { expect, test } from 'vitest';
import { compare, MOST_PAIRS, type Program } from '@/server/similarity/compare';
import { tokenize } from '@/server/similarity/tokens';
import { startArena } from '../support/arena';
import { lineLab, off } from '../support/labs';
import { hostTournament } from '../support/tournament';

const ORIGINAL = `import numpy as np
def predict(train_X, train_y, test_X):
    X = np.c_[np.ones(len(train_X)), train_X]
    w = np.zeros(X.shape[1])
    for step in range(200):
        r = np.abs(X @ w - train_y)
        k = 1 / np.maximum(r, 0.01)
        w = np.linalg.solve(X.T @ (X * k[:, None]), X.T @ (k * train_y))
    return [w[0] + w[1:] @ row for row in test_X]
`;
const DISGUISED = `import numpy  # all my own work
def predict(a, b, c):
  """Reweighted least squares."""
  design = numpy.c_[ numpy.ones( len(a) ), a ]

  beta = numpy.zeros(design.shape[1])
  for _ in range(150):
    err = numpy.abs(design@beta - b); scale = 1.0/numpy.maximum(err, 1e-3)
    beta = numpy.linalg.solve(
      design.T @ (design * scale[:, None]),  # left
      design.T @ (scale * b),
    )
  return [beta[0] + beta[1:] @ x for x in c]
`;

const python = (id: string, code: string): Program => ({ id, language: 'python', code });
const crowd = (count: number, code: string) => Array.from({ length: count }, (_, id) => python(`crowd ${id}`, code));
const idsOf = ({ pairs }: ReturnType<typeof compare>) => pairs.map(({ sides }) => sides.map(({ id }) => id));
const PAIR = [python('a', ORIGINAL), python('b', DISGUISED)];
const OTHER = fs.readFileSync('labs/robust-sensor-calibration/reference.py', 'utf8');

test('a copy is found through new names, constants, comments and layout', () => {
  const found = compare([...PAIR, python('c', OTHER)], []);
  expect(idsOf(found)).toEqual([['a', 'b']]);
  const [, copy] = found.pairs[0]!.sides;
  expect(copy.share).toBeGreaterThan(0.95);
  expect(copy.ranges.map((range) => DISGUISED.slice(...range)).join()).toContain('numpy.linalg.solve');
});

test("JavaScript's declarations, semicolons and own property names make no difference, and a library's names do", () => {
  const kinds = (code: string) => tokenize('javascript', code).map(({ kind }) => kind);
  const code = kinds('const p = { w: 1 }; /* note */ f(p.w, Math.min("a"));');
  expect(kinds("let q = {slope: 2,}\ng(q.slope, Math.min('b')) // note")).toEqual(code);
  expect(kinds('const p = { w: 1 }; f(p.w, Math.max("a"));')).not.toEqual(code);
});

test('the starter and what most of the class wrote are ignored', () => {
  expect(idsOf(compare(PAIR, [python('starter', ORIGINAL)]))).toEqual([]);
  expect(idsOf(compare([...PAIR, ...crowd(6, OTHER)], []))).toEqual([['a', 'b']]);
});

test('in a large class a lone pair comes before a popular solution, and the list is cut', () => {
  const found = compare([...crowd(100, OTHER), ...PAIR, ...crowd(198, 'def predict(:')], []);
  expect([idsOf(found)[0], found.pairs.length, found.more]).toEqual([['a', 'b'], MOST_PAIRS, true]);
  expect(found.pairs.slice(0, 2).map(({ others }) => others)).toEqual([0, 98]);
});

test('the report has both timelines with live scores, leaves out the starter, and changes no result', async ({
  onTestFinished,
}) => {
  const t = await startArena();
  onTestFinished(t.stop);
  await t.addLab('line', lineLab());
  const c = await hostTournament(t, {}, 4);
  const [first, second, ...rest] = c.students;
  const work = (name: string) =>
    off(3, `let ${name} = 0; for (let i = 0; i < trainY.length; i++) ${name} += Math.abs(trainY[i] - trainX[i][0]);`);
  await c.staff('tournament:start');
  await c.score(first!, off(10));
  await c.score(first!, work('sum'));
  await c.score(second!, work('total'));
  for (const student of rest) await c.score(student, off(10));
  await c.settleAfter(11 * 60_000);
  const before = await c.staff('tournament:results');
  const { compared, pairs, entries } = await c.assistant.must('similarity:report', { tournament: c.tournament });
  expect([compared, pairs.length]).toEqual([4, 1]);
  expect(pairs[0].sides.map(({ id }: any) => entries[id])).toMatchObject([
    { name: first!.handle, timeline: [{ score: 100 }, { score: 9 }] },
    { name: second!.handle, timeline: [{ score: 9 }] },
  ]);
  expect(await c.staff('tournament:results')).toEqual(before);
});
