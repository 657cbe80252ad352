import { existsSync, readdirSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { AUTHOR_SEED, checkLab } from '../labs/check';
import { buildLab, type BuiltLab } from '../labs/import/build';
import { earlierRows } from '../labs/import/earlier';
import { proposeTarget } from '../labs/import/propose';
import { parseLab, readLabFolder } from '../labs/read';
import type { LabFiles } from '../labs/types';
import { importChoices, type ImportChoices } from '../protocol/authoring';
import { LIMITS } from '../rules/limits';
import { METRICS } from '../rules/metrics';
import type { Answer } from '../rules/refusal';
import { withSandbox } from './author';

type Options = Record<string, string | undefined> & { label: string; out: string };

const SPLIT_WORDS = {
  random: 'at random',
  stratified: 'stratified by the label',
  time: 'by time',
  'test-file': 'as the two files give it',
  'set-column': 'as its "set" column gives it',
  kept: 'as in the earlier lab',
};

function must<T>(answer: Answer<T>): T {
  if (!answer.ok) throw new Error(answer.message);
  return answer;
}

function readChoices(options: Options): ImportChoices {
  const list = (text?: string): string[] | undefined => text?.split(',').filter((item) => item.trim());
  const number = (text?: string): number | undefined => (text === undefined ? undefined : Number(text.trim() || NaN));
  const parsed = importChoices.safeParse({
    ...options,
    headerRow: number(options.headerRow),
    heldOutPercent: number(options.heldOutPercent),
    target: number(options.target),
    points: number(options.points),
    skipRows: list(options.skipRows)?.map(Number),
    missing: list(options.missing),
    columns: ['keep', 'category', 'drop'].flatMap(
      (use) => list(options[use])?.map((column) => ({ column, use })) ?? [],
    ),
  });
  if (parsed.success) return parsed.data;
  const { path: field, message } = parsed.error.issues[0]!;
  throw new Error(`--${String(field[0]).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}: ${message}.`);
}

function readInput(file: string): Promise<Buffer> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw new Error(`There is no file "${file}".`);
  if (stats.size > LIMITS.uploadBytes)
    throw new Error(`"${file}" is over the limit of ${LIMITS.uploadBytes / 2 ** 20} MB.`);
  return readFile(file);
}

/** Written beside its place and then moved, so that a failure leaves nothing half-made. */
async function writeFolder(dir: string, files: LabFiles): Promise<void> {
  await mkdir(path.dirname(dir), { recursive: true });
  const scratch = await mkdtemp(`${dir}.partial-`);
  try {
    const staged = path.join(scratch, 'lab');
    await mkdir(staged);
    await Promise.all(Object.entries(files).map(([name, text]) => writeFile(path.join(staged, name), text)));
    await rename(staged, dir);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function describe({ file: { format }, table, selection, lab }: BuiltLab['preview']): string[] {
  const source =
    format.kind === 'xlsx' ? `sheet "${format.sheet}"` : `${format.separator}-separated ${format.encoding} text`;
  const header = table.headerRow > 0 ? `the header in row ${table.headerRow}` : 'no header';
  return [
    `Read      ${table.rows} rows and ${table.missingCells} missing cells from ${source}, with ${header}`,
    `Label     ${selection.label}${lab.classes ? ` (${lab.classes.join(', ')})` : ''}`,
    `Features  ${lab.features.join(', ')}`,
    `Split     ${lab.split.train} train, ${lab.split.live} live, ${lab.split.final} final, ${SPLIT_WORDS[lab.method]}`,
  ];
}

/** `holdout lab new` */
export async function labNew(file: string, options: Options): Promise<void> {
  const choices = readChoices(options);
  const out = path.resolve(options.out);
  if (existsSync(out) && (!statSync(out).isDirectory() || readdirSync(out).length > 0)) {
    throw new Error(`"${options.out}" already exists. Give --out a new or empty folder.`);
  }
  const earlier = options.keepSplit
    ? must(await earlierRows(must(await readLabFolder(options.keepSplit)).lab))
    : undefined;
  const source = {
    data: await readInput(file),
    test: options.test ? await readInput(options.test) : undefined,
    choices,
    earlier,
  };
  const { files, rows, shape, preview } = must(await buildLab(source, path.basename(file), AUTHOR_SEED));

  const { lab, problems } = await withSandbox(async (sandbox) => {
    const proposal = must(await proposeTarget(sandbox, files, rows, shape, choices.target));
    const { lab } = must(parseLab({ ...files, ...proposal.changed }));
    const checked = await checkLab(sandbox, { ...lab, rows }, AUTHOR_SEED);
    const faults = checked.ok ? checked.problems : [checked.message];
    return { lab, problems: [...proposal.warnings, ...faults.map((fault) => `The check fails: ${fault}`)] };
  });
  await writeFolder(out, lab.files);

  const warnings = [...preview.warnings, ...preview.lab.leaks.map(({ message }) => message), ...problems];
  const { metric, target } = lab.spec;
  if (options.json) {
    const { rows, missingCells } = preview.table;
    return console.log(
      JSON.stringify({
        rows,
        missingCells,
        features: preview.lab.features,
        split: preview.lab.split,
        warnings,
        metric,
        target,
      }),
    );
  }
  const lines = [
    ...describe(preview),
    `Target    ${METRICS[metric].label} ${target}`,
    ...warnings.map((warning) => `Note      ${warning}`),
  ];
  console.log([...lines, `Wrote     ${options.out}`].join('\n'));
}
