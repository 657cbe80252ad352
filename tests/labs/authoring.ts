import { afterAll, beforeAll } from 'vitest';
import { parseLab } from '../../server/labs/read';
import type { LabFiles } from '../../server/labs/types';
import type { Answer } from '../../server/rules/refusal';
import { createSandbox, type SandboxOptions } from '../../server/sandbox/sandbox';
import type { Sandbox } from '../../server/sandbox/types';
import { lineLab } from '../support/labs';

/** A real sandbox for the length of a test file. */
export function useSandbox(options: Partial<SandboxOptions> = {}) {
  let sandbox: Sandbox;
  beforeAll(async () => {
    sandbox = await createSandbox({ python: process.env.HOLDOUT_PYTHON, ...options });
  });
  afterAll(() => sandbox.close());
  return () => sandbox;
}

export function accepted<T>(answer: Answer<T>) {
  if (!answer.ok) throw new Error(answer.message);
  return answer;
}

export function refusal(answer: Answer) {
  if (answer.ok) throw new Error('This should have been refused.');
  return answer.message;
}

/** The line lab with some files replaced, or removed by `undefined`. */
export function lineFiles(changes: Record<string, string | undefined> = {}) {
  return { ...lineLab(), ...changes } as LabFiles;
}

export function lineWith(changes: Record<string, string | undefined> = {}) {
  return accepted(parseLab(lineFiles(changes))).lab;
}
