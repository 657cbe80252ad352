import type { z } from 'zod';
import type { labSpec, lesson } from '../protocol/labs';
import type { Failure, Language } from '../rules/verdicts';
import type { Package, Problem } from '../sandbox/types';

/** A lab folder: file name to UTF-8 text. */
export type LabFiles = Record<string, string>;

/** lab.yaml with its defaults filled in. */
export interface LabSpec extends z.infer<typeof labSpec> {
  /** Place on the learning path; labs without one come last. */
  order?: number | undefined;
  packages: Package[];
  /** The coach's probes that suit this lab. */
  probes: Probe[];
  /** The naive solution is meant to earn the points and miss only gold. */
  naiveReachesTarget?: boolean | undefined;
}

export const PROBES = ['neighbours', 'intercept', 'outlier', 'units', 'overfitting', 'randomness'] as const;
export type Probe = (typeof PROBES)[number];

/** Markdown, with `{{name}}` where a draw's facts go. A section that the author left out is empty. */
export type Lesson = z.infer<typeof lesson>;

export type Solutions = Partial<Record<Language, string>>;

/** Everything about a lab but its rows. Plain JSON. */
export interface LabDefinition {
  spec: LabSpec;
  lesson: Lesson;
  starter: Solutions;
  reference: Solutions;
  naive: Solutions;
}

export interface Lab extends LabDefinition {
  files: LabFiles;
  /** Changes when any file does. */
  fingerprint: string;
  /** The rows of data.csv, if they have already been read and arranged with the seed that will be drawn from. */
  rows?: DrawnRows;
}

export interface Scores {
  live: number;
  /** Null when too few rows are held out for a final set. */
  final: number | null;
}

export interface Draw {
  /** Training rows, and the live and final rows shuffled together. */
  problem: Problem;
  testY: Float64Array;
  /** 1 for each live row of `testX`, 0 for each final row. */
  isLive: Uint8Array;
  baseline: Scores;
  /** Figures for the lesson, as text. None gives away a held-out label or a final score. */
  facts: Record<string, string>;
  /** Identifies the rows and their split. */
  fingerprint: string;
}

/** What it takes to score a solution. */
export type DrawnRows = Pick<Draw, 'problem' | 'testY' | 'isLive'>;

/** One execution of a solution on a draw: the author's view, unrounded and unmasked. */
export type Evaluation = { output: string; cpuMs: number } & (
  { verdict: 'scored'; scores: Scores } | { verdict: Failure; error: string; line?: number }
);
