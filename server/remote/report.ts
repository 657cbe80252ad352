import { stripVTControlCharacters } from 'node:util';
import type { LabSpec } from '../labs/types';
import type { RunView } from '../protocol/runs';
import { METRICS } from '../rules/metrics';
import type { Grade } from '../rules/points';

export function timeLeft({ phase, remainingMs }: RunView): string {
  if (phase === 'over') return 'the run has ended';
  const seconds = Math.ceil(remainingMs / 1_000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s left${phase === 'paused' ? ' (paused)' : ''}`;
}

export function describeGrade(spec: LabSpec, { score, points, gold }: Grade): string {
  const earned = `${points} of ${spec.points} points${gold ? ', gold' : ''}`;
  return `${METRICS[spec.metric].label} ${score} (target ${spec.target}): ${earned}`;
}

/** One JSON value, or lines. Text from the arena can't steer the terminal. */
export function report(options: { json?: boolean }, value: object, lines: (string | false | null | undefined)[]): void {
  console.log(options.json ? JSON.stringify(value) : stripVTControlCharacters(lines.filter(Boolean).join('\n')));
}
