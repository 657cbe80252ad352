import { describe, expect, test } from 'vitest';
import { js, LOOP, predictionsOf, py, QUICK, useSandbox } from './support';

const box = useSandbox();
const brief = { limits: { cpuMs: 200, memoryMb: 64 } };
const small = { limits: { cpuMs: 20_000, memoryMb: 64 } };

const PROGRAMS = {
  python: {
    stubbornLoop: py(
      'import signal',
      'for s in (2, 14, 15, 24): signal.signal(s, signal.SIG_IGN)',
      'sum(range(10**15))',
    ),
    oneAllocation: py('return np.ones(10**8)'),
    growth: py('rows = []', 'while True: rows.append([0.5] * 20)'),
    withinMemory: py('return np.ones(5_000_000)[:3]'),
    flood: py('for _ in range(3000): print("é" * 100)', 'return [1, 2, 3]'),
    leaveState: py('np.left = os.left = 1', 'np.linalg.solve = None', 'return [1, 2, 3]'),
    findState: py('return [hasattr(np, "left"), hasattr(os, "left"), np.linalg.solve is None]'),
    random: py('return np.random.default_rng().random(3)'),
    lastCells: py('return [row[-1] + train_X[-1][-1] + train_y[-1] for row in test_X]'),
  },
  javascript: {
    stubbornLoop: js('const a = Array.from({ length: 1e5 }, Math.random); for (;;) try { a.slice().sort(); } catch {}'),
    oneAllocation: js('return new Float64Array(1e8);'),
    growth: js('const rows = []; for (;;) rows.push(Array(20).fill(0.5));'),
    withinMemory: js('return new Float64Array(5e6).fill(1).slice(0, 3);'),
    flood: js('for (let i = 0; i < 3000; i++) console.log("é".repeat(100)); return [1, 2, 3];'),
    leaveState: js('globalThis.left = Array.prototype.left = require("ml-matrix").Matrix.left = 1; return [1, 2, 3];'),
    findState: js('return ["left" in globalThis, "left" in [], "left" in require("ml-matrix").Matrix];'),
    random: js('return test_X.map(Math.random);'),
    lastCells: js('return test_X.map((row) => row.at(-1) + train_X.at(-1).at(-1) + train_y.at(-1));'),
  },
};

describe.each(['python', 'javascript'])('%s', (language) => {
  const run = (code, overrides?) => box.run(language, code, overrides);
  const programs = PROGRAMS[language];

  test('an endless loop reaches the time limit, and what it printed is kept', async () => {
    const outcome = await run(LOOP[language], brief);
    expect(outcome).toMatchObject({ verdict: 'time-limit', output: 'in\n', error: expect.stringContaining('0.2 s') });
    expect(outcome.cpuMs).toBeGreaterThan(200);
  });

  test('a loop inside a built-in is stopped too', async () => {
    expect(await run(programs.stubbornLoop, brief)).toMatchObject({ verdict: 'time-limit' });
  });

  test.each(['oneAllocation', 'growth'])('%s past the memory limit is a verdict', async (name) => {
    expect(await run(programs[name], small)).toMatchObject({
      verdict: 'memory-limit',
      error: expect.stringContaining('64 MB'),
    });
    expect(predictionsOf(await run(programs.withinMemory, small))).toEqual([1, 1, 1]);
  });

  test('output is cut at 64 KB, and the job still counts', async () => {
    const { verdict, output } = await run(programs.flood);
    expect(verdict).toBe('ok');
    expect(output).toMatch(/^é{100}\n[^]*\[Output was cut at 64 KB\.\]$/);
    expect(Buffer.byteLength(output)).toBeLessThan(64 * 1024 + 40);
  });

  test('no state passes to a later job', async () => {
    for (let round = 0; round < 5; round++) {
      expect(predictionsOf(await run(programs.leaveState))).toEqual([1, 2, 3]);
      expect(predictionsOf(await run(programs.findState))).toEqual([0, 0, 0]);
    }
  });

  test('60 identical jobs at once get identical results', async () => {
    const outcomes = await Promise.all(Array.from({ length: 60 }, () => run(programs.random)));
    expect(new Set(outcomes.map((outcome) => predictionsOf(outcome).join())).size).toBe(1);
  });

  test("200,000 rows of 20 arrive whole, and aren't charged to the player's memory", async () => {
    const table = (rows) => ({ rows, columns: 20, values: new Float64Array(rows * 20).map((_, at) => at + 0.5) });
    const problem = { trainX: table(140_000), trainY: new Float64Array(140_000).fill(3), testX: table(60_000) };
    const predictions = predictionsOf(await run(programs.lastCells, { problem, ...small }));
    expect(predictions.at(-1)).toBe(1_199_999.5 + 2_799_999.5 + 3);
  });

  test('a quick job overtakes more loops than there are slots, and every loop gets its verdict', async () => {
    let ended = 0;
    const loops = Array.from({ length: box.sandbox.load().slots + 2 }, () =>
      run(LOOP[language], { limits: { cpuMs: 50, memoryMb: 64 } }).finally(() => ended++),
    );
    expect(predictionsOf(await run(QUICK[language]))).toEqual([1, 2, 3]);
    expect(ended).toBeLessThan(loops.length / 2);
    for (const outcome of await Promise.all(loops)) {
      expect(outcome).toMatchObject({ verdict: 'time-limit', output: 'in\n' });
    }
    expect(box.sandbox.load()).toMatchObject({ running: 0, waiting: 0 });
  });

  test('a job that had to wait for a slower lane gives the result that it gives alone', async () => {
    const code = {
      python: py('print("in")', 'sum(range(3_000_000))', 'return np.random.rand(3)'),
      javascript: js('console.log("in"); for (let i = 0; i < 2e6; i++); return test_X.map(Math.random);'),
    }[language];
    const alone = predictionsOf(await run(code));
    for (const outcome of await Promise.all(Array.from({ length: box.sandbox.load().slots }, () => run(code)))) {
      expect(predictionsOf(outcome)).toEqual(alone);
      expect(outcome.output).toBe('in\n');
    }
  });

  test('scored work starts before tries, and tries before background work', async () => {
    const each = box.sandbox.load().slots * 3;
    const finished = [];
    const priorities = ['background', 'try', 'score'].flatMap((priority) => Array(each).fill(priority));
    await Promise.all(
      priorities.map((priority) => run(QUICK[language], { priority }).then(() => finished.push(priority))),
    );
    const middleOf = (priority) => finished.flatMap((name, at) => (name === priority ? [at] : []))[each >> 1];
    expect(middleOf('score')).toBeLessThan(middleOf('try'));
    expect(middleOf('try')).toBeLessThan(middleOf('background'));
  });
});

test('sleeping uses no CPU, and ends by the clock', async () => {
  const sleep = (seconds) => box.run('python', py(`import time; time.sleep(${seconds})`, 'return [1, 2, 3]'), brief);
  expect(await sleep(1000)).toMatchObject({ verdict: 'time-limit', error: expect.stringContaining('slept') });
  expect(await sleep(0.05)).toMatchObject({ verdict: 'ok' });
});

test('Python cannot raise its own memory limit', async () => {
  const code = py('import resource', 'resource.setrlimit(resource.RLIMIT_AS, (-1, -1))', 'return np.ones(10**8)[:3]');
  expect(await box.run('python', code, small)).toMatchObject({ verdict: 'error', line: 4 });
});
