import { AUTHOR_SEED, checkLab } from '../labs/check';
import { evaluate } from '../labs/evaluate';
import { readLabFolder } from '../labs/read';
import { countRows } from '../labs/rows';
import type { Draw, Evaluation, LabSpec } from '../labs/types';
import { METRICS, type MetricName } from '../rules/metrics';
import { grade } from '../rules/points';
import { findLabDir, withSandbox } from './author';
import { readSolution } from './solution';

interface SetResult {
  rows: number;
  score: number | null;
  baseline: number;
  points: number;
  gold: boolean;
}

interface Report {
  verdict: Evaluation['verdict'];
  metric: MetricName;
  live: SetResult;
  final: SetResult | null;
  error?: string;
  line?: number | undefined;
  output?: string;
}

function toReport(spec: LabSpec, draw: Draw, evaluation: Evaluation): Report {
  const counts = countRows(draw);
  const result = (set: 'live' | 'final', baseline: number): SetResult => {
    const score = evaluation.verdict === 'scored' ? evaluation.scores[set] : null;
    const { points, gold } =
      score === null ? { points: 0, gold: false } : grade(spec, baseline, score, counts.final > 0);
    return { rows: counts[set], score, baseline, points, gold };
  };
  return {
    verdict: evaluation.verdict,
    metric: spec.metric,
    live: result('live', draw.baseline.live),
    final: draw.baseline.final === null ? null : result('final', draw.baseline.final),
    ...(evaluation.verdict !== 'scored' && { error: evaluation.error, line: evaluation.line }),
    ...(evaluation.output && { output: evaluation.output }),
  };
}

function describe(spec: LabSpec, report: Report): string {
  const sets = (['live', 'final'] as const).flatMap((name) => {
    const set = report[name];
    if (!set || set.score === null) return [];
    const score = `${METRICS[spec.metric].label} ${set.score} on ${set.rows} rows (baseline ${set.baseline})`;
    return [`${name.padEnd(5)}  ${score}: ${set.points} of ${spec.points} points${set.gold ? ', gold' : ''}`];
  });
  return [report.output?.trimEnd(), `Verdict: ${report.verdict}`, report.error, ...sets].filter(Boolean).join('\n');
}

/** `holdout score`: the author's view of one solution. A lab that fails its check can still be scored, to tune it. */
export async function score(labName: string, file: string, options: { json?: boolean }): Promise<void> {
  const read = await readLabFolder(findLabDir(labName));
  if (!read.ok) throw new Error(read.message);
  const { lab } = read;
  const solution = await readSolution(file);
  if (!lab.spec.languages.includes(solution.language)) {
    throw new Error(`This lab takes ${lab.spec.languages.join(' and ')} only, and ${file} is ${solution.language}.`);
  }
  const report = await withSandbox(async (sandbox) => {
    const status = sandbox.status().languages[solution.language];
    if (!status.available) throw new Error(`${file} can't be run here. ${status.reason}`);
    const checked = await checkLab(sandbox, lab, AUTHOR_SEED);
    if (!checked.ok) throw new Error(checked.message);
    return toReport(lab.spec, checked.draw, await evaluate(sandbox, lab, checked.draw, solution, 'score'));
  });
  console.log(options.json ? JSON.stringify(report) : describe(lab.spec, report));
}
