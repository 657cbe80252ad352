import { roundScore } from '../rules/points';
import { ok, refuse, type Answer } from '../rules/refusal';
import type { Language } from '../rules/verdicts';
import type { Sandbox } from '../sandbox/types';
import { readDataFile } from './data-file';
import { fingerprintRows } from './draw-bytes';
import { evaluate } from './evaluate';
import { generateRows } from './generate';
import { ROLES, solutionFile, type Role } from './read';
import { arrangeSets, countRows, type RowSets } from './rows';
import type { Draw, DrawnRows, Evaluation, Lab } from './types';

/** How one of the lab's own solutions did on a draw. */
export interface Trial {
  role: Role;
  language: Language;
  evaluation: Evaluation;
}

/** The languages that a role is written in and that this sandbox can run. */
export function runnableLanguages(sandbox: Sandbox, lab: Lab, role: Role): Language[] {
  const { languages, packages } = sandbox.status();
  const hasPackages = lab.spec.packages.every((name) => packages.includes(name));
  return lab.spec.languages.filter(
    (language) =>
      lab[role][language] !== undefined && languages[language].available && (language !== 'python' || hasPackages),
  );
}

export async function runTrial(
  sandbox: Sandbox,
  lab: Lab,
  rows: DrawnRows,
  role: Role,
  language: Language,
): Promise<Trial> {
  const evaluation = await evaluate(sandbox, lab, rows, { language, code: lab[role][language]! }, 'background');
  return { role, language, evaluation };
}

/** One line on a solution of the lab that got no score. */
export function describeFailure(
  { role, language }: Trial,
  { verdict, error, line }: Exclude<Evaluation, { verdict: 'scored' }>,
): string {
  const lines = error.trim().split('\n');
  // A Python traceback ends with its cause, and a JavaScript stack starts with it.
  const cause = language === 'python' ? lines.at(-1) : lines[0];
  return `${solutionFile(role, language)}${line ? `, line ${line},` : ''} got the verdict ${verdict}: ${cause}`;
}

async function drawRows(
  sandbox: Sandbox,
  { spec, files, rows }: Lab,
  seed: string,
): Promise<Answer<{ rows: DrawnRows; facts: Record<string, string> }>> {
  if (rows) return ok({ rows, facts: {} });
  const file = spec.source === 'generated' ? 'generator.ts' : 'data.csv';
  const source: Answer<{ sets: RowSets; facts?: Record<string, string> }> =
    spec.source === 'generated'
      ? await generateRows(sandbox, spec, files[file]!, seed)
      : await readDataFile(spec, files[file]!);
  if (!source.ok) return source;
  const arranged = arrangeSets(spec, source.sets, seed);
  return arranged.ok ? ok({ rows: arranged.rows, facts: source.facts ?? {} }) : arranged;
}

function automaticFacts({ spec }: Lab, rows: DrawnRows, trials: Trial[]): Record<string, string> {
  const counts = countRows(rows);
  const show = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 12 });
  const facts: Record<string, string> = { target: show(spec.target) };
  if (spec.gold !== undefined) facts.gold = show(spec.gold);
  for (const [set, count] of Object.entries(counts)) facts[`${set}Rows`] = show(count);
  for (const { role, evaluation } of trials) {
    facts[`${role}Score`] =
      evaluation.verdict === 'scored' ? show(roundScore(evaluation.scores.live, counts.final > 0)) : evaluation.verdict;
  }
  return facts;
}

/**
 * One attempt at a draw, unchecked. The same lab and seed give the same rows. Each role is tried in the first
 * language that the sandbox has, for the baseline and the lesson's figures.
 */
export async function drawLab(
  sandbox: Sandbox,
  lab: Lab,
  seed: string,
): Promise<Answer<{ draw: Draw; trials: Trial[] }>> {
  if (runnableLanguages(sandbox, lab, 'starter').length === 0) {
    const needs = [...lab.spec.languages, ...lab.spec.packages].join(', ');
    return refuse('unavailable', `This lab needs ${needs}, which can't be run here. "holdout doctor" says why.`);
  }
  const drawn = await drawRows(sandbox, lab, seed);
  if (!drawn.ok) return drawn;
  const { rows } = drawn;
  const trials = await Promise.all(
    ROLES.flatMap((role) =>
      runnableLanguages(sandbox, lab, role)
        .slice(0, 1)
        .map((language) => runTrial(sandbox, lab, rows, role, language)),
    ),
  );
  const starter = trials.find(({ role }) => role === 'starter')!;
  if (starter.evaluation.verdict !== 'scored') return refuse('bad-input', describeFailure(starter, starter.evaluation));
  const facts = { ...drawn.facts, ...automaticFacts(lab, rows, trials) };
  const draw = { ...rows, baseline: starter.evaluation.scores, facts, fingerprint: fingerprintRows(rows) };
  return ok({ draw, trials });
}
