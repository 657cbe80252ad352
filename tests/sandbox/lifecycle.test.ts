import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packageRoot } from '../../server/paths';
import { createSandbox } from '../../server/sandbox/sandbox';
import { childrenOf, commandOf, descendantsOf, isAlive, job, LOOP, predictionsOf, python, QUICK } from './support';

const patient = { limits: { cpuMs: 60_000, memoryMb: 64 } };
const started = (script) => childrenOf(process.pid).filter((pid) => commandOf(pid).includes(script));
const pause = () => new Promise((resolve) => setTimeout(resolve, 200));

async function open(options = {}) {
  const sandbox = await createSandbox({ python, ...options });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

test('the status gives versions and the measures in force', async () => {
  expect((await open()).status().languages).toMatchObject({
    python: {
      available: true,
      versions: { numpy: expect.any(String) },
      confinement: expect.arrayContaining(['seccomp']),
    },
    javascript: { available: true },
  });
});

test.each([
  [{ python: undefined, pythonProblem: 'Install numpy.' }, 'Install numpy.'],
  [{ python: '/no/such/python' }, 'Could not start /no/such/python'],
  [{ languages: ['javascript'] }, 'turned off'],
])('with %o Python is off with a reason, and JavaScript works', async (options, reason) => {
  const sandbox = await open(options);
  expect(sandbox.status().languages.python).toEqual({ available: false, reason: expect.stringContaining(reason) });
  expect(predictionsOf(await sandbox.run(job('javascript', QUICK.javascript)))).toEqual([1, 2, 3]);
});

test('off Linux Python is off with a reason, and JavaScript still has its time limit', async () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  onTestFinished(() => platform.mockRestore());
  const sandbox = await open();
  expect(sandbox.status().languages.python).toEqual({ available: false, reason: expect.stringContaining('Linux') });
  const outcome = await sandbox.run(job('javascript', LOOP.javascript, { limits: { cpuMs: 100, memoryMb: 64 } }));
  expect(outcome.verdict).toBe('time-limit');
});

test.each([
  ['the fork server', 'python', () => started('server.py')],
  ["the fork server's children", 'python', () => started('server.py').flatMap(childrenOf)],
  ['the JavaScript processes', 'javascript', () => started('quickjs-child')],
])('killing %s is a fault of ours, not a verdict, and the next job runs', async (_, language, victims) => {
  const sandbox = await open({ languages: [language] });
  const inFlight = sandbox.run(job(language, LOOP[language], patient));
  await pause();
  for (const pid of victims()) process.kill(pid, 'SIGKILL');
  await expect(inFlight).rejects.toThrow(/killed|SIGKILL/);
  await pause();
  expect(predictionsOf(await sandbox.run(job(language, QUICK[language])))).toEqual([1, 2, 3]);
});

test('closing rejects every job and ends every process', async () => {
  const before = descendantsOf(process.pid);
  const sandbox = await open();
  const jobs = Promise.allSettled(
    Object.entries(LOOP).flatMap(([language, code]) =>
      Array.from({ length: 8 }, () => sandbox.run(job(language, code, patient))),
    ),
  );
  await pause();
  const processes = descendantsOf(process.pid).filter((pid) => !before.includes(pid));
  await sandbox.close();
  expect(new Set((await jobs).map(({ reason }) => reason.message))).toEqual(new Set(['The sandbox has been closed.']));
  await expect.poll(() => processes.filter(isAlive)).toEqual([]);
});

test('nothing outlives a kill -9 of the parent, not even an endless loop', async () => {
  // In dist/, where a bundle can find the package.
  const script = path.join(packageRoot, `dist/sandbox-parent-${process.pid}.js`);
  const contents = `
    import { createSandbox } from './server/sandbox/sandbox';
    import { selfTestJob } from './server/sandbox/self-test';
    const sandbox = await createSandbox({ python: process.env.HOLDOUT_PYTHON });
    for (const [language, code] of Object.entries(${JSON.stringify(LOOP)})) {
      for (let i = 0; i < 4; i++) sandbox.run({ ...selfTestJob(language), code, ...${JSON.stringify(patient)} });
    }
    setTimeout(() => console.log('looping'), 500);`;
  const options = { bundle: true, format: 'esm', platform: 'node', packages: 'external' } as const;
  buildSync({ stdin: { contents, resolveDir: packageRoot }, outfile: script, ...options });
  onTestFinished(() => fs.rmSync(script));

  const parent = spawn(process.execPath, [script]);
  await once(parent.stdout, 'data');
  const processes = descendantsOf(parent.pid);
  expect(processes.length).toBeGreaterThan(8);
  parent.kill('SIGKILL');
  await expect.poll(() => processes.filter(isAlive)).toEqual([]);
});
