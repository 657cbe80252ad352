import { describe, expect, test } from 'vitest';
import { job, matrix, predictionsOf, py, useSandbox } from './support';

const box = useSandbox();
const run = (code, overrides?) => box.run('python', code, overrides);

test('predict gets plain lists, with NaN for a missing cell', async () => {
  const problem = { trainX: matrix([[1, NaN]]), trainY: Float64Array.of(2), testX: matrix([[3, 4]]) };
  const outcome = await run(py('print(train_X, train_y, test_X)', 'return [0]'), { problem });
  expect(outcome).toMatchObject({ verdict: 'ok', output: '[[1.0, nan]] [2.0] [[3.0, 4.0]]\n' });
});

test.each([
  '[1, 0, 1]',
  '(1.0, 0.0, 1.0)',
  '[True, False, True]',
  'np.array([1, 0, 1])',
  'np.array([[1.0], [0.0], [1.0]], dtype=np.float32)',
  'np.array([1, 0, 1]) > 0',
  'np.array([1, 9, 0, 9, 1.0])[::2]',
  'np.matrix([[1], [0], [1]])',
  'np.array([1, 0, 1], dtype=object)',
  '[np.float32(1), np.int64(0), np.bool_(True)]',
  '[np.array([1.0]), np.array(0.0), [1]]',
])('%s is accepted', async (value) => {
  expect(predictionsOf(await run(py(`return ${value}`)))).toEqual([1, 0, 1]);
});

test.each([
  ['None', 'is a return statement missing'],
  ['1.5', 'returned a single number'],
  ['np.float64(1.5)', 'returned a single number'],
  ['"abc"', "returned the text 'abc'"],
  ['{0: 1, 1: 2, 2: 3}', 'type dict'],
  ['(x for x in test_X)', 'type generator'],
  ['[1, 2]', 'returned 2 values, but test_X has 3 rows'],
  ['np.zeros(1_000_000)', 'returned 1,000,000 values'],
  ['[1, None, 3]', 'index 1 is None'],
  ['[1, 2, "3"]', "index 2 is the text '3'"],
  ['np.array(["1", "2", "3"])', "index 0 is the text '1'"],
  ['np.array([1j, 2, 3])', 'type complex'],
  ['np.ones((3, 2))', 'index 0 is a list of 2 values'],
  ['[1, float("nan"), 3]', 'index 1 is NaN'],
  ['[1, 2, -np.inf]', 'index 2 is infinite'],
  ['[10 ** 400, 2, 3]', 'index 0 is infinite'],
])('%s is invalid output, and the message says why', async (value, message) => {
  const outcome = await run(py(`return ${value}`));
  expect(outcome).toMatchObject({ verdict: 'invalid-output', error: expect.stringContaining(message) });
});

test("a traceback has the player's frames and no others", async () => {
  const code = `${py('print("before")', 'return fit()')}def fit():\n    return np.linalg.inv(np.zeros((2, 2)))\n`;
  const outcome = await run(code);
  expect(outcome).toMatchObject({ verdict: 'error', line: 6, output: 'before\n' });
  expect(outcome.error.match(/File "[^"]*", line \d+/g)).toEqual([
    'File "solution.py", line 4',
    'File "solution.py", line 6',
  ]);
  expect(outcome.error).toContain('return fit()');
  expect(outcome.error).toContain('Singular matrix');
});

test.each([
  ['a syntax error', py('return [1, 2'), 'SyntaxError', 3],
  ['a missing predict', 'def guess(a, b, c): pass', 'def predict(train_X, train_y, test_X):', undefined],
  ['too few parameters', 'def predict(a): pass', 'three arguments', undefined],
  ['input()', py('input()'), 'arrives as the arguments', 3],
  ['sys.exit', py('sys.exit(0)'), "Don't call exit()", 3],
  ['exit()', py('exit()'), "Don't call exit()", 3],
  ['os._exit', py('os._exit(0)'), 'stopped before predict returned (exit code 0)', undefined],
  ['a segmentation fault', py('import ctypes; ctypes.string_at(0)'), 'SIGSEGV', undefined],
  ['endless recursion', py('return predict(1, 2, 3)'), 'base case', 3],
  ['a package that the lab lacks', 'import scipy', 'you can import numpy and the standard library', 1],
  ['a NUL in an error', py('raise ValueError("a\\0b")'), 'a\ufffdb', 3],
])('%s is an error with a helpful message', async (_, code, message, line) => {
  const outcome = await run(code);
  expect(outcome).toMatchObject({ verdict: 'error', error: expect.stringContaining(message) });
  expect(outcome.line).toBe(line);
});

test('a file saved on Windows, with a block for running it at home, works', async () => {
  const code = `\ufeff${py('print("é", end="")', 'return [1, 2, 3]')}if __name__ == "__main__":\n    input()\n`;
  expect(await run(code.replaceAll('\n', '\r\n'))).toMatchObject({ verdict: 'ok', output: 'é' });
});

test('the standard library and the rest of numpy can be imported', async () => {
  const modules = 'csv, dataclasses, datetime, decimal, fractions, logging, unittest, zlib, numpy.fft, numpy.testing';
  expect(predictionsOf(await run(py(`import ${modules}`, 'return [1, 2, 3]')))).toEqual([1, 2, 3]);
});

test('large matrices can be multiplied under the real limits', async () => {
  const code = py('a = np.ones((900, 900))', 'return (a @ a)[0, :3] + np.linalg.svd(np.eye(200))[1][:3]');
  expect(predictionsOf(await run(code))).toEqual([901, 901, 901]);
});

test.each([
  'random.random()',
  'random.Random().random()',
  '(random.seed(), random.random())[1]',
  'np.random.rand()',
  'np.random.default_rng().random()',
  'np.random.RandomState().rand()',
])('%s depends on the seed alone', async (draw) => {
  const code = py('import random', `return [${draw} for _ in test_X]`);
  const [first, again, other] = (await Promise.all([1, 1, 2].map((seed) => run(code, { seed })))).map(predictionsOf);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
  expect(new Set(first).size).toBe(3);
});

test('the hash seed is fixed', async () => {
  expect(await run(py('print(sys.flags.hash_randomization)'))).toMatchObject({ output: '0\n' });
});

describe('packages', () => {
  test.for([
    [
      'scipy',
      'from scipy.stats import linregress as f; r = f(np.ravel(train_X), train_y); y = r.slope * x + r.intercept',
    ],
    ['pandas', 'import pandas as pd; y = pd.Series(x, index=[7, 8, 9]) * 2 + 1'],
    [
      'scikit-learn',
      'from sklearn.linear_model import LinearRegression as L; y = L(n_jobs=-1).fit(train_X, train_y).predict(test_X)',
    ],
  ])('%s can be imported only by a job that has it', async ([name, fit], { skip }) => {
    skip(!box.sandbox.status().packages.includes(name), `${name} is not installed`);
    const code = py('x = np.ravel(test_X)', fit, 'return np.round(y, 6)');
    expect(predictionsOf(await run(code, { packages: [name] }))).toEqual([9, 11, 13]);
    expect(await run(code)).toMatchObject({ verdict: 'error', error: expect.stringContaining('In this lab') });

    const sitePackages = 'sys.path.append(os.path.dirname(os.path.dirname(np.__file__)))';
    const sneaky = await box.sandbox.run(job('python', py(sitePackages, 'x = np.ravel(test_X)', fit, 'return y')));
    expect(sneaky).toMatchObject({ verdict: 'error', line: 5 });
  });
});
