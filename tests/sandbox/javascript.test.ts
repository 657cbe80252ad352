import { expect, test } from 'vitest';
import { js, matrix, predictionsOf, QUICK, useSandbox } from './support';

const box = useSandbox();
const run = (code, overrides?) => box.run('javascript', code, overrides);
const limits = { cpuMs: 20_000, memoryMb: 256 };

test('predict gets plain arrays, and console.log shows them', async () => {
  const problem = { trainX: matrix([[1, NaN]]), trainY: Float64Array.of(2), testX: matrix([[3, 4]]) };
  const outcome = await run(js('console.log("é", train_X, train_y, { test_X }); return [0];'), { problem });
  expect(outcome).toMatchObject({ verdict: 'ok', output: 'é [[1, NaN]] [2] { test_X: [[3, 4]] }\n' });
});

test.each([
  'const predict = () => [1, 2, 3];',
  'export function predict() { return [1, 2, 3]; }',
  'export default function predict() { return [1, 2, 3]; }',
  'export default () => [1, 2, 3];',
  'const fit = () => [1, 2, 3]; export { fit as predict };',
  'async function predict() { return await [1, 2, 3]; }',
  'function predict() { all = []; for (i = 1; i < 4; i++) all.push(i); return all; }',
  '\ufeff// a comment\r\nfunction predict() { return [1, 2, 3]; } // and another',
  "const { Matrix } = require('ml-matrix'); const predict = () => Matrix.rowVector([1, 2, 3]);",
  'const predict = () => Float32Array.of(1, 2, 3);',
  'const predict = () => [true, [2], 3n];',
])('%s is accepted', async (code) => {
  expect(predictionsOf(await run(code))).toEqual([1, 2, 3]);
});

test("the shortcuts through ml-matrix give the library's own numbers, to the last bit", async () => {
  const outcome = await run(
    js(
      "const { Matrix, AbstractMatrix: { prototype: own } } = require('ml-matrix');",
      'const size = () => Math.floor(Math.random() * 6);',
      'const same = (a, b) => a.rows === b.rows && a.columns === b.columns && JSON.stringify(a) === JSON.stringify(b);',
      'const agreed = [0, 0, 0];',
      'for (let round = 0; round < 200; round++) {',
      '  const a = Matrix.rand(size(), size()), b = Matrix.rand(a.columns, size());',
      '  agreed[0] += same(a.mmul(b), own.mmul.call(a, b));',
      '  agreed[1] += same(a.transpose(), own.transpose.call(a));',
      '  agreed[2] += same(a.to1DArray(), own.to1DArray.call(a));',
      '}',
      "console.log(new Matrix([[1, 2]]).mmul([[3], [4]]), Float64Array.from([1, '2', null]), Float64Array.from([1], (x) => -x));",
      'return agreed;',
    ),
  );
  expect(predictionsOf(outcome)).toEqual([200, 200, 200]);
  expect(outcome.output).toBe('Matrix [[11]] [1, 2, 0] [-1]\n');
});

test('ml-matrix can be imported', async () => {
  const code = `import { Matrix, solve } from 'ml-matrix';\n${js(
    'const design = (rows) => new Matrix(rows.map((row) => [1, ...row]));',
    'return design(test_X).mmul(solve(design(train_X), Matrix.columnVector(train_y))).round();',
  )}`;
  expect(predictionsOf(await run(code))).toEqual([9, 11, 13]);
});

test.each([
  ['undefined', 'is a return statement missing'],
  ['1.5', 'returned a single number'],
  ['({ length: 3 })', 'returned an object'],
  ['[1, 2]', 'returned 2 values, but test_X has 3 rows'],
  ['new Array(3)', 'index 0 is undefined'],
  ['[1, null, 3]', 'index 1 is null'],
  ['[1, 2, "3"]', 'index 2 is the text "3"'],
  ['[[1, 2], [1, 2], [1, 2]]', 'index 0 is a list of 2 values'],
  ['[1, 0 / 0, 3]', 'index 1 is NaN'],
  ['[1, 2, 1 / 0]', 'index 2 is infinite'],
])('%s is invalid output, and the message says why', async (value, message) => {
  const outcome = await run(js(`return ${value};`));
  expect(outcome).toMatchObject({ verdict: 'invalid-output', error: expect.stringContaining(message) });
});

test("a traceback has the player's frames and no others", async () => {
  const code = `import { inverse } from 'ml-matrix';\n${js('return 1 + fit();')}\nfunction fit() {\n  inverse([[0]]);\n}`;
  const outcome = await run(code);
  expect(outcome).toMatchObject({ verdict: 'error', line: 6, error: expect.stringContaining('singular') });
  expect(outcome.error.match(/at .*/g)).toEqual(['at fit (solution.js:6)', 'at predict (solution.js:3)']);
});

test.each([
  ['a syntax error', js('return [1, 2;'), 'SyntaxError', 2],
  ['an unknown name', js('', 'return missing;'), "'missing' is not defined", 3],
  ['a missing predict', 'function guess() {}', 'function predict(train_X, train_y, test_X)', undefined],
  ['endless recursion', js('return 1 + predict();'), 'base case', 2],
  ['deeply nested source', `x = ${'['.repeat(30_000)}`, /stack overflow|nested too deeply/, expect.anything()],
  ['a thrown null', js('throw null;'), 'Uncaught null', undefined],
  ['a promise that never settles', js('return new Promise(() => {});'), 'never settles', undefined],
  ['an import of a host module', "import fs from 'node:fs';", "Only 'ml-matrix' is available", undefined],
])('%s is an error with a helpful message, and harms no later job', async (name, code, message, line) => {
  const outcome = await run(code);
  expect(outcome.verdict).toBe('error');
  expect(outcome.error).toMatch(message);
  if (name !== 'deeply nested source') expect(outcome.line).toBe(line);
  expect(predictionsOf(await run(QUICK.javascript))).toEqual([1, 2, 3]);
});

test('recursion a thousand calls deep works', async () => {
  const code = js('const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1)); return [depth(1000), 0, 0];');
  expect(predictionsOf(await run(code))).toEqual([1000, 0, 0]);
});

test('Math.random depends on the seed alone', async () => {
  const code = js('return test_X.map(() => Math.random());');
  const [first, again, other] = (await Promise.all([1, 1, 2].map((seed) => run(code, { seed })))).map(predictionsOf);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
  expect(new Set(first.filter((value) => value >= 0 && value < 1)).size).toBe(3);
});

test('nothing of the host is in reach', async () => {
  const names =
    '[typeof process, typeof fetch, typeof std, typeof os, console.log.constructor("return typeof process")()]';
  expect(await run(js(`console.log([...new Set(${names})].join());`))).toMatchObject({ output: 'undefined\n' });
});

test('call returns 50,000 rows of 20 numbers exactly', async () => {
  const code =
    'function table(rows, columns) { return Array.from({ length: rows }, (_, r) => Array(columns).fill(r / 7)); }';
  const { value } = await box.sandbox.call(code, 'table', [50_000, 20], limits);
  expect(value).toHaveLength(50_000);
  expect(value[49_999]).toEqual(Array(20).fill(49_999 / 7));
});

test('call reports a missing function, an error and a loop', async () => {
  const call = (code) => box.sandbox.call(code, 'generate', [], { ...limits, cpuMs: 200 });
  expect(await call('')).toMatchObject({ verdict: 'error', error: expect.stringContaining('named generate') });
  expect(await call('function generate() {\n  throw new Error("no");\n}')).toMatchObject({ verdict: 'error', line: 2 });
  expect(await call('function generate() { for (;;); }')).toMatchObject({ verdict: 'time-limit' });
});
