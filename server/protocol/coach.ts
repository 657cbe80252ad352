import type { Probe } from '../labs/types';

/** What a Try's answer says of the coach. `busy` means that it was skipped, so that scoring keeps moving. */
export type Coaching = 'off' | 'busy' | 'checking';

/** A scatter plot on which a sound solution's points would lie along the diagonal. */
export interface Picture {
  caption: string;
  xLabel: string;
  yLabel: string;
  series: { label: string; points: { x: number; y: number }[] }[];
}

export interface Finding {
  title: string;
  /** What was done to the rows, what a sound solution does then, and what this one did. */
  changed: string;
  expected: string;
  observed: string;
  advice: string;
  picture: Picture | null;
  /** The bundled lab that teaches it. */
  lab: { slug: string; title: string };
}

/** A probe that was unsure has no check. */
export type Check = { probe: Probe } & ({ passed: string } | { finding: Finding });

export interface CoachReport {
  /** The `coachKey` of the Try that this is about. */
  key: string;
  /** `cut-short`: the CPU budget ran out, the judges became busy or a newer Try began. */
  state: 'checking' | 'done' | 'cut-short';
  checks: Check[];
}
