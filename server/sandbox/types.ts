import type { Failure, Language } from '../rules/verdicts';

/** Row-major numbers. A missing cell is NaN. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float64Array;
}

/** The arguments of `predict`. Sent without a copy, so it must not change while a job runs. */
export interface Problem {
  trainX: Matrix;
  trainY: Float64Array;
  testX: Matrix;
}

export const PACKAGES = ['scikit-learn', 'pandas', 'scipy'] as const;
export type Package = (typeof PACKAGES)[number];

export interface JobLimits {
  cpuMs: number;
  memoryMb: number;
}

export interface Job {
  language: Language;
  code: string;
  problem: Problem;
  /** Seeds `random`, `numpy.random` and `Math.random`. */
  seed: number;
  limits: JobLimits;
  /** Python packages that the code may import besides numpy and the standard library. */
  packages: readonly Package[];
  /** Scored work goes first, then tries, then work that nobody is waiting for. */
  priority: 'score' | 'try' | 'background';
}

export interface Failed {
  verdict: Failure;
  /** The whole story, which may quote anything that the code saw or returned. */
  error: string;
  /** The line of the submitted code that failed, from 1. */
  line?: number;
  output: string;
  cpuMs: number;
}

/** On success there is one finite prediction per test row. */
export type Outcome = { verdict: 'ok'; predictions: Float64Array; output: string; cpuMs: number } | Failed;

export type LanguageStatus =
  { available: true; versions: Record<string, string>; confinement: string[] } | { available: false; reason: string };

export interface SandboxStatus {
  languages: Record<Language, LanguageStatus>;
  packages: Package[];
}

export interface SandboxLoad {
  running: number;
  waiting: number;
  slots: number;
}

/** Whatever the code does is an outcome. These methods throw only for a fault of ours, which is worth retrying. */
export interface Sandbox {
  status(): SandboxStatus;
  load(): SandboxLoad;
  run(job: Job): Promise<Outcome>;
  /** Calls a global function of a JavaScript program with JSON arguments and returns its JSON result. */
  call(
    code: string,
    name: string,
    args: unknown[],
    limits: JobLimits,
  ): Promise<{ verdict: 'ok'; value: unknown } | Failed>;
  close(): Promise<void>;
}
