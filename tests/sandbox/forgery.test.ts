import { expect, test } from 'vitest';
import { isAlive, js, predictionsOf, py, useSandbox } from './support';

const box = useSandbox();
const run = (...body) => box.run('python', py('import struct', ...body), { limits: { cpuMs: 300, memoryMb: 64 } });
const send = (kind, body) => `body = ${body}; os.write(3, struct.pack("<II", ${kind}, len(body)) + body)`;

test('a printed result is only output', async () => {
  const forged = '{"verdict": "ok", "predictions": [9, 11, 13]}';
  const outcomes = [
    await run(`print('${forged}')`, `os.write(1, b'${forged}')`, 'return [0, 0, 0]'),
    await box.run('javascript', js(`console.log('${forged}'); return [0, 0, 0];`)),
  ];
  expect(outcomes.map(predictionsOf)).toEqual([Array(3).fill(0), Array(3).fill(0)]);
});

test('predictions written straight to the judge are checked like any others, and end the process', async () => {
  const forge = (...values) =>
    run('print(os.getpid())', send(5, `struct.pack("<${values.length}d", ${values})`), 'while True: pass');
  expect(await forge(0, 1, 2)).toMatchObject({ verdict: 'invalid-output' });
  expect(await forge(0, 1, 2, 'np.nan')).toMatchObject({ verdict: 'invalid-output' });
  expect(await forge('np.nan', 1, 2, 3)).toMatchObject({ verdict: 'error' });
  const outcome = await forge(0, 1, 2, 3);
  expect(predictionsOf(outcome)).toEqual([1, 2, 3]);
  await expect.poll(() => isAlive(Number(outcome.output))).toBe(false);
});

test.each([
  ['noise', 'os.write(3, b"x" * 100)'],
  ['a frame of 4 GB', 'os.write(3, struct.pack("<II", 5, 2**32 - 1))'],
  ['a claim to be another process', send(1, 'struct.pack("<I", os.getpid())')],
  ['a claim to have been interrupted', send(8, 'b""')],
  ['a report that is not JSON', send(6, 'b"{"')],
  ['a report of a fault of ours', send(6, `b'{"problem": "system-error", "cpuMs": 0}'`)],
  ['endless output', `while True: ${send(4, 'b"x" * 1000')}`],
  ['endless empty frames', `while True: ${send(4, 'b""')}`],
])("%s is the player's error", async (_, attempt) => {
  expect(await run(attempt, 'while True: pass')).toMatchObject({
    verdict: 'error',
    error: expect.stringContaining('wrote to the judge'),
  });
});

test('closing the connection does not escape the time limit', async () => {
  expect(await run('os.close(3)', 'while True: pass')).toMatchObject({ verdict: 'time-limit' });
});

test("stack frames and the heap hold this job's data and nothing of an earlier one", async () => {
  await run('global kept; kept = ["earlier-" + "secret"]', 'return [1, 2, 3]');
  const outcome = await run(
    'import gc, inspect',
    'gc.unfreeze()',
    'holders = gc.get_objects() + [dict(each.frame.f_locals) for each in inspect.stack()]',
    'texts = [text for text in gc.get_referents(*holders) if type(text) is str]',
    'return [any(t.startswith("earlier-s") and t.endswith("t") for t in texts), any("gc.unfreeze" in t for t in texts), 0]',
  );
  expect(predictionsOf(outcome)).toEqual([0, 1, 0]);
});
