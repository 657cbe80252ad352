import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect } from 'vitest';
import { createSandbox } from '../../server/sandbox/sandbox';
import type { Job, Sandbox } from '../../server/sandbox/types';

export const python = process.env.HOLDOUT_PYTHON;

export const matrix = (rows) => ({
  rows: rows.length,
  columns: rows[0].length,
  values: Float64Array.from(rows.flat()),
});

/** y = 2x + 1, with three test rows. */
export const line = {
  trainX: matrix([[0], [1], [2], [3]]),
  trainY: Float64Array.of(1, 3, 5, 7),
  testX: matrix([[4], [5], [6]]),
};

export function job(language, code, overrides: Partial<Job> = {}): Job {
  const limits = { cpuMs: 5_000, memoryMb: 256 };
  return { language, code, problem: line, seed: 1, limits, packages: [], priority: 'score', ...overrides };
}

/** A Python program whose predict has this body, starting on line 3. */
export const py = (...body) =>
  `import numpy as np, os, sys\ndef predict(train_X, train_y, test_X):\n${body.map((text) => `    ${text}\n`).join('')}`;

/** A JavaScript program whose predict has this body, starting on line 2. */
export const js = (...body) => `function predict(train_X, train_y, test_X) {\n${body.join('\n')}\n}`;

export const QUICK = { python: py('return [1, 2, 3]'), javascript: js('return [1, 2, 3];') };
export const LOOP = { python: py('print("in")', 'while True: pass'), javascript: js('console.log("in"); for (;;);') };

export function predictionsOf(outcome) {
  expect(outcome).toMatchObject({ verdict: 'ok' });
  return [...outcome.predictions];
}

/** One sandbox for the tests of a file. */
export function useSandbox() {
  let sandbox: Sandbox;
  beforeAll(async () => void (sandbox = await createSandbox({ python })));
  afterAll(() => sandbox.close());
  return {
    get sandbox() {
      return sandbox;
    },
    run: (language, code, overrides?: Partial<Job>) => sandbox.run(job(language, code, overrides)),
  };
}

function procFile(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

export const childrenOf = (pid) => procFile(pid, `task/${pid}/children`).split(' ').filter(Boolean).map(Number);
export const descendantsOf = (pid) => childrenOf(pid).flatMap((child) => [child, ...descendantsOf(child)]);
export const commandOf = (pid) => procFile(pid, 'cmdline');
export const isAlive = (pid) => /\) [^ZX]/.test(procFile(pid, 'stat'));
