import { METRICS } from '../rules/metrics';
import { reaches, roundScore } from '../rules/points';
import { ok, refuse, type Answer } from '../rules/refusal';
import { LANGUAGES } from '../rules/verdicts';
import type { Sandbox } from '../sandbox/types';
import { describeFailure, drawLab, runnableLanguages, runTrial, type Trial } from './draw';
import { factsUsedBy, LESSON_HEADINGS, LESSON_SECTIONS } from './lesson';
import { ROLES, solutionFile } from './read';
import { countRows } from './rows';
import type { Draw, Lab } from './types';

const MAX_DRAWS = 8;

/** The seed of `holdout score` and `holdout lab check`. It is public, so no server draws from it. */
export const AUTHOR_SEED = 'author';

export interface CheckedDraw {
  draw: Draw;
  /** Gives these rows again when passed to `drawLab`. */
  seed: string;
  /** Every solution that this sandbox can run. */
  trials: Trial[];
  problems: string[];
}

/** What is wrong, if a solution should reach a mark on both sets, or miss it on both. Scores count as players see them. */
function judgeTrial({ spec }: Lab, trial: Trial, should: 'reach' | 'miss', mark: 'target' | 'gold'): string[] {
  const { evaluation, role, language } = trial;
  if (evaluation.verdict !== 'scored') {
    const isTooSlowOnPurpose = role === 'naive' && should === 'miss' && evaluation.verdict === 'time-limit';
    return isTooSlowOnPurpose ? [] : [describeFailure(trial, evaluation)];
  }
  const { scores } = evaluation;
  return (['live', 'final'] as const).flatMap((set) => {
    const raw = scores[set];
    if (raw === null) return [];
    const score = roundScore(raw, scores.final !== null);
    if (reaches(spec.metric, score, spec[mark]!) === (should === 'reach')) return [];
    const goal = `${mark === 'gold' ? 'gold' : 'the target'} (${spec[mark]})`;
    const result = `${METRICS[spec.metric].label} is ${score} on the ${set} rows`;
    return [`${solutionFile(role, language)} must ${should} ${goal}, but its ${result}.`];
  });
}

function judgeTrials(lab: Lab, trials: Trial[]): string[] {
  const hasNaive = Object.keys(lab.naive).length > 0;
  const hardest = hasNaive && lab.spec.gold !== undefined ? 'gold' : 'target';
  const judge = (role: Trial['role'], should: 'reach' | 'miss', mark: 'target' | 'gold'): string[][] =>
    trials.filter((trial) => trial.role === role).map((trial) => judgeTrial(lab, trial, should, mark));
  const references = judge('reference', 'reach', hardest);
  const oneIsEnough = !hasNaive && references.some((problems) => problems.length === 0);
  return [
    ...judge('starter', 'miss', 'target'),
    ...(oneIsEnough ? [] : references),
    references.length === 0
      ? ["No reference is in a language that can be run here, so the target can't be checked."]
      : [],
    ...judge('naive', 'miss', hardest),
    ...(lab.spec.naiveReachesTarget ? judge('naive', 'reach', 'target') : []),
  ].flat();
}

function findUnknownFacts(lab: Lab, draw: Draw): string[] {
  // A solution that this sandbox can't run has no score here, which is no fault of the lesson.
  const scores = ROLES.filter((role) => Object.keys(lab[role]).length > 0).map((role) => `${role}Score`);
  const known = new Set([...Object.keys(draw.facts), ...scores]);
  return factsUsedBy(lab.lesson)
    .filter((name) => !known.has(name))
    .map((name) => `lesson.md uses {{${name}}}, which is not one of its facts: ${[...known].join(', ')}.`);
}

/** Draws once and lists what keeps that draw from being played. */
export async function checkDraw(sandbox: Sandbox, lab: Lab, seed: string): Promise<Answer<CheckedDraw>> {
  const drawn = await drawLab(sandbox, lab, seed);
  if (!drawn.ok) return drawn;
  const { draw } = drawn;
  const others = ROLES.flatMap((role) =>
    runnableLanguages(sandbox, lab, role)
      .slice(1)
      .map((language) => runTrial(sandbox, lab, draw, role, language)),
  );
  const trials = [...drawn.trials, ...(await Promise.all(others))];
  return ok({ draw, seed, trials, problems: [...new Set(judgeTrials(lab, trials)), ...findUnknownFacts(lab, draw)] });
}

/** The first draw that passes, or else the last one tried, with its problems. Uploaded rows can't be drawn again. */
export async function checkLab(sandbox: Sandbox, lab: Lab, seed: string): Promise<Answer<CheckedDraw>> {
  const draws = lab.spec.source === 'generated' ? MAX_DRAWS : 1;
  let checked = await checkDraw(sandbox, lab, seed);
  for (let attempt = 2; attempt <= draws && checked.ok && checked.problems.length > 0; attempt++) {
    checked = await checkDraw(sandbox, lab, `${seed}/${attempt}`);
  }
  return checked;
}

/** A draw that is fit to play. A refusal quotes final scores, so it is for the lab's author only. */
export async function drawCheckedLab(
  sandbox: Sandbox,
  lab: Lab,
  seed: string,
): Promise<Answer<{ draw: Draw; seed: string }>> {
  const checked = await checkLab(sandbox, lab, seed);
  if (!checked.ok) return checked;
  if (checked.problems.length > 0) return refuse('bad-input', checked.problems.join(' '));
  return ok({ draw: checked.draw, seed: checked.seed });
}

/** What a bundled lab needs beyond an instructor's. */
export function findBundledProblems(lab: Lab, { draw, trials }: CheckedDraw): string[] {
  // Every server runs JavaScript, so a naive solution in it always yields the lesson's figure.
  const required = [
    ...LANGUAGES.flatMap((language) => [solutionFile('starter', language), solutionFile('reference', language)]),
    solutionFile('naive', 'javascript'),
  ];
  const problems = [
    ...required.filter((name) => !(name in lab.files)).map((name) => `${name} is missing.`),
    ...LESSON_SECTIONS.filter((name) => !lab.lesson[name]).map((name) => `lesson.md lacks "${LESSON_HEADINGS[name]}".`),
  ];
  if (countRows(draw).final !== 1000) problems.push('A bundled lab has 1,000 final rows.');
  const baselines = trials.flatMap(({ role, evaluation }) =>
    role === 'starter' && evaluation.verdict === 'scored' ? [roundScore(evaluation.scores.live)] : [],
  );
  if (new Set(baselines).size > 1) problems.push(`The starters must score the same, not ${baselines.join(' and ')}.`);
  return problems;
}
