import { METRICS } from '../../rules/metrics';
import { roundScore } from '../../rules/points';
import { ok, refuse, type Answer } from '../../rules/refusal';
import type { Sandbox } from '../../sandbox/types';
import { describeFailure, runnableLanguages, runTrial } from '../draw';
import { parseLab, type Role } from '../read';
import type { DrawnRows, Lab, LabFiles, Scores } from '../types';
import { referenceFiles, setFields } from './folder';
import { MODELS, type Shape } from './references';
import { leadOver, targetBetween } from './target';

/** Above this many rows, neighbours would be found among too few of them to compete. */
const MOST_ROWS_TO_COMPARE = 5_000;

async function scoreRole(sandbox: Sandbox, lab: Lab, rows: DrawnRows, role: Role): Promise<Answer<{ scores: Scores }>> {
  const [language] = runnableLanguages(sandbox, lab, role);
  if (!language) return refuse('unavailable', 'No sandbox can run here. "holdout doctor" says why.');
  const trial = await runTrial(sandbox, lab, rows, role, language);
  const { evaluation } = trial;
  return evaluation.verdict === 'scored' ? ok(evaluation) : refuse('bad-input', describeFailure(trial, evaluation));
}

/**
 * Runs the generated references and keeps the linear one, unless neighbours do far better. It returns the files that
 * change: the references, and lab.yaml with a target from their scores if none was chosen.
 */
export async function proposeTarget(
  sandbox: Sandbox,
  files: LabFiles,
  rows: DrawnRows,
  shape: Shape,
  chosenTarget: number | undefined,
): Promise<Answer<{ changed: LabFiles; warnings: string[] }>> {
  const parsed = parseLab({ ...files, 'data.csv': '' });
  if (!parsed.ok) return parsed;
  const { metric } = parsed.lab.spec;
  const starting = scoreRole(sandbox, parsed.lab, rows, 'starter');
  let best: { changed: LabFiles; scores: Scores; lead: number } | undefined;
  for (const model of MODELS) {
    if (best && best.lead > 0 && shape.trainRows + shape.testRows > MOST_ROWS_TO_COMPARE) break;
    const changed = referenceFiles(model, shape);
    const reference = { python: changed['reference.py'], javascript: changed['reference.js'] };
    const [baseline, tried] = await Promise.all([
      starting,
      scoreRole(sandbox, { ...parsed.lab, reference }, rows, 'reference'),
    ]);
    if (!baseline.ok) return baseline;
    const lead = tried.ok ? leadOver(metric, baseline.scores, tried.scores) : -Infinity;
    const scores = tried.ok ? tried.scores : baseline.scores;
    if (!best || lead > Math.max(0, 2 * best.lead)) best = { changed, scores, lead };
  }
  const baseline = await starting;
  if (!baseline.ok) return baseline;
  const proposed = targetBetween(metric, baseline.scores, best!.scores);
  const target = chosenTarget ?? proposed ?? roundScore(best!.scores.live);
  const changed = { ...best!.changed, 'lab.yaml': setFields(files['lab.yaml']!, { target }) };
  const hopeless = `No simple model beats the starter's ${METRICS[metric].label} on both the live and the final rows, so no target can be proposed. Write a better reference and set the target, or choose another metric or split.`;
  return ok({ changed, warnings: proposed === null && chosenTarget === undefined ? [hopeless] : [] });
}
