import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { packageRoot } from '../paths';
import { LIMITS } from '../rules/limits';
import { ok, refuse, type Answer } from '../rules/refusal';
import { EXTENSIONS, LANGUAGES, type Language } from '../rules/verdicts';
import { parseLesson } from './lesson';
import { parseSpec } from './spec';
import type { Lab, LabFiles, Solutions } from './types';

export const ROLES = ['starter', 'reference', 'naive'] as const;
export type Role = (typeof ROLES)[number];

export function solutionFile(role: Role, language: Language): string {
  return role + EXTENSIONS[language];
}

const SOLUTION_FILES = ROLES.flatMap((role) => LANGUAGES.map((language) => solutionFile(role, language)));

/** Every file that means something in a lab folder. */
export const LAB_FILE_NAMES: readonly string[] = [
  'lab.yaml',
  'lesson.md',
  'generator.ts',
  'data.csv',
  ...SOLUTION_FILES,
];

/** Checks everything but the rows, which are read when the lab is drawn. */
export function parseLab(folder: LabFiles): Answer<{ lab: Lab }> {
  const files: LabFiles = {};
  for (const name of LAB_FILE_NAMES) {
    const text = folder[name];
    if (text !== undefined) files[name] = text.replace(/^\uFEFF/, '');
  }
  const yaml = files['lab.yaml'];
  if (yaml === undefined) return refuse('bad-input', 'lab.yaml is missing.');
  const binary = Object.keys(files).find((name) => files[name]!.includes('\0'));
  if (binary) return refuse('bad-input', `${binary} is not UTF-8 text. Save it as UTF-8.`);
  if ('generator.ts' in files === 'data.csv' in files) {
    return refuse('bad-input', 'A lab needs either data.csv or generator.ts, and not both.');
  }
  const tooLong = SOLUTION_FILES.find((name) => Buffer.byteLength(files[name] ?? '') > LIMITS.codeBytes);
  if (tooLong) return refuse('limit', `${tooLong} is over the ${LIMITS.codeBytes / 1024} KB limit on code.`);

  const parsed = parseSpec(yaml, {
    source: 'data.csv' in files ? 'uploaded' : 'generated',
    starterLanguages: LANGUAGES.filter((language) => solutionFile('starter', language) in files),
  });
  if (!parsed.ok) return parsed;
  const { spec } = parsed;
  const solutions = (role: Role): Solutions =>
    Object.fromEntries(
      spec.languages.flatMap((language) => {
        const code = files[solutionFile(role, language)];
        return code === undefined ? [] : [[language, code.replaceAll('\r\n', '\n')]];
      }),
    );
  const [starter, reference, naive] = [solutions('starter'), solutions('reference'), solutions('naive')];

  if (spec.languages.length === 0) return refuse('bad-input', 'A lab needs starter.py or starter.js.');
  const bare = spec.languages.find((language) => starter[language] === undefined);
  if (bare) return refuse('bad-input', `${solutionFile('starter', bare)} is missing, but lab.yaml lists ${bare}.`);
  if (Object.keys(reference).length === 0) {
    const choices = spec.languages.map((language) => solutionFile('reference', language));
    return refuse('bad-input', `A lab needs ${choices.join(' or ')}.`);
  }

  const hash = createHash('sha256');
  for (const [name, text] of Object.entries(files)) hash.update(`${name}\0`).update(text).update('\0');
  const lesson = parseLesson(files['lesson.md'] ?? '');
  return ok({ lab: { spec, lesson, starter, reference, naive, files, fingerprint: hash.digest('hex') } });
}

/** The folder's name is the lab's slug. */
export async function readLabFolder(dir: string): Promise<Answer<{ lab: Lab; slug: string }>> {
  if (!existsSync(path.join(dir, 'lab.yaml'))) {
    return refuse('not-found', `${dir} is not a lab folder: it has no lab.yaml.`);
  }
  const present = LAB_FILE_NAMES.filter((name) => existsSync(path.join(dir, name)));
  const entries = await Promise.all(present.map(async (name) => [name, await readFile(path.join(dir, name), 'utf8')]));
  const parsed = parseLab(Object.fromEntries(entries) as LabFiles);
  return parsed.ok ? ok({ lab: parsed.lab, slug: path.basename(path.resolve(dir)) }) : parsed;
}

/** In alphabetical order; `spec.order` gives the learning path. */
export function bundledLabDirs(): string[] {
  const root = path.join(packageRoot, 'labs');
  return readdirSync(root)
    .sort()
    .map((name) => path.join(root, name))
    .filter((dir) => existsSync(path.join(dir, 'lab.yaml')));
}
