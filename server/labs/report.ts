import type { Answer } from '../rules/refusal';
import type { Verdict } from '../rules/verdicts';
import type { CheckedDraw } from './check';
import type { Leak } from './import/leaks';
import { leadOver, targetBetween } from './import/target';
import { solutionFile } from './read';
import { countRows, type SetName } from './rows';
import type { LabSpec, Scores } from './types';

/** A check as its author sees it. It holds final scores, so nobody else may. The check passes with no problems. */
export interface CheckReport {
  problems: string[];
  leaks: Leak[];
  trials: { file: string; verdict: Verdict; scores: Scores | null }[];
  rows: Record<SetName, number> | null;
  /** A target that the best reference reaches and the starter misses. */
  proposedTarget: number | null;
  /** For previewing the lesson. */
  facts: Record<string, string>;
}

export function failedReport(problem: string): CheckReport {
  return { problems: [problem], leaks: [], trials: [], rows: null, proposedTarget: null, facts: {} };
}

export function reportCheck({ metric }: LabSpec, checked: Answer<CheckedDraw>, leaks: Leak[]): CheckReport {
  if (!checked.ok) return { ...failedReport(checked.message), leaks };
  const { draw, problems, trials } = checked;
  const lead = (scores: Scores): number => leadOver(metric, draw.baseline, scores);
  const [best] = trials
    .flatMap(({ role, evaluation }) =>
      role === 'reference' && evaluation.verdict === 'scored' ? [evaluation.scores] : [],
    )
    .sort((a, b) => lead(b) - lead(a));
  return {
    problems,
    leaks,
    trials: trials.map(({ role, language, evaluation }) => ({
      file: solutionFile(role, language),
      verdict: evaluation.verdict,
      scores: evaluation.verdict === 'scored' ? evaluation.scores : null,
    })),
    rows: countRows(draw),
    proposedTarget: best ? targetBetween(metric, draw.baseline, best) : null,
    facts: draw.facts,
  };
}
