import Papa from 'papaparse';
import { parseDocument, stringify } from 'yaml';
import type { ImportChoices } from '../../protocol/authoring';
import { LIMITS } from '../../rules/limits';
import { METRICS } from '../../rules/metrics';
import { PACKAGES } from '../../sandbox/types';
import { SETS, type SetName } from '../rows';
import type { LabFiles } from '../types';
import type { Plan } from './plan';
import { cleanName } from './records';
import { writeReferences, type Model, type Shape } from './references';
import { predictionFor, writeStarters } from './starters';
import { listSome } from './wording';

/** Rows reach `predict` as lists, so the default limits hold about this many cells comfortably. */
const CELLS_WITHIN_DEFAULT_LIMITS = 2_000_000;

export function writeDataFile({ features, label, split, order }: Plan): string {
  const sets = new Map<number, SetName>(SETS.flatMap((set) => split[set].map((row) => [row, set] as const)));
  const columns = [...features, label].map(({ values }) => values);
  const header = Papa.unparse([[...features.map(({ name }) => name), label.name, 'set']], { escapeFormulae: true });
  // JSON is the quickest way to print many numbers exactly. It prints NaN as null.
  const lines = order.map(
    (row) => `${JSON.stringify(columns.map((values) => values[row])).slice(1, -1)},${sets.get(row)}`,
  );
  return `${header}\n${lines.join('\n').replaceAll('null', '')}\n`;
}

/** The fields of lab.yaml that the data decides. */
export function dataFields({ features, label, metric }: Plan): Record<string, unknown> {
  return { metric, features: features.map(({ name }) => name), label: label.name, classes: label.categories };
}

/** Keeps the author's comments and layout. An undefined value removes its field. */
export function setFields(yaml: string, fields: Record<string, unknown>): string {
  const document = parseDocument(yaml);
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) document.delete(name);
    else document.set(name, value);
  }
  return document.toString();
}

/** A name as Markdown code, so that it is never read as markup, maths or a fact. */
function code(name: string): string {
  return `\`${name.replaceAll('`', "'").replaceAll('|', '¦').replaceAll('{{', '{ {')}\``;
}

function writeBrief(plan: Plan): string {
  const { label, metric, origins, features, method } = plan;
  const classes = label.categories?.map((name, number) => `${number} for ${code(name)}`);
  const isProbability = predictionFor(metric, Boolean(classes)) === 'probability';
  let position = 0;
  const table = origins.map(({ column, features: names, note }) => {
    const place = names.length > 1 ? `${position} to ${position + names.length - 1}` : position;
    position += names.length;
    const meaning =
      names.length > 1
        ? `1 or 0 for each of ${names.map((name) => code(name.slice(column.length + 1))).join(', ')}`
        : note.replace(/[!-/:-@[-`{-~]/g, (mark) => (mark === ',' ? mark : `\\${mark}`));
    return `| ${place} | ${code(column)} | ${meaning} |`;
  });
  const hasGaps = features.some(({ values }) => values.includes(NaN));
  const sentences = [
    `Predict ${code(label.name)}. You have {{trainRows}} training rows, and the target is ${METRICS[metric].label} {{target}}.`,
    classes && `The classes are ${listSome(classes, 100)}.`,
    isProbability && 'Return the probability of class 1.',
    method === 'time' && 'The test rows come later in time than every training row.',
    hasGaps && 'A missing value is NaN.',
  ];
  return `## Brief\n\n${sentences.filter(Boolean).join(' ')}\n\n| Position | Column | Notes |\n| --- | --- | --- |\n${table.join('\n')}\n`;
}

export function shapeOf({ metric, label, features, split }: Plan): Shape {
  return {
    prediction: predictionFor(metric, Boolean(label.categories)),
    trainRows: split.train.length,
    testRows: split.live.length + split.final.length,
    features: features.length,
    classes: label.categories?.length ?? 0,
    balanced: metric === 'f1' || metric === 'f1-macro',
  };
}

export function referenceFiles(model: Model, shape: Shape): LabFiles {
  const { python, javascript } = writeReferences(model, shape);
  return { 'reference.py': python, 'reference.js': javascript };
}

export function titleFromFileName(fileName: string): string {
  const words = cleanName(fileName.replace(/\.\w{1,5}$/, '').replace(/[-_]+/g, ' ')) || 'Untitled';
  return words.replace(/^./u, (first) => first.toUpperCase());
}

/** A whole lab folder. Unless one was chosen, its target is 0 until `proposeTarget` has run the reference. */
export function writeFolder(plan: Plan, choices: ImportChoices & { title: string }): LabFiles {
  const shape = shapeOf(plan);
  const starters = writeStarters(shape.prediction);
  const scale = Math.ceil((plan.order.length * shape.features) / CELLS_WITHIN_DEFAULT_LIMITS);
  const limit = (): object => ({
    cpuMs: Math.min(60_000, scale * LIMITS.cpuMs),
    memoryMb: Math.min(2048, scale * LIMITS.memoryMb),
  });
  const spec = {
    title: choices.title,
    summary: `Predict ${plan.label.name} from ${plan.origins.length === 1 ? 'one column' : `${plan.origins.length} columns`}.`,
    target: choices.target ?? 0,
    points: choices.points,
    packages: choices.packages ? PACKAGES : undefined,
    limits: scale > 1 ? { python: limit(), javascript: limit() } : undefined,
    ...dataFields(plan),
    // The others judge a choice of model, which only the author can do for their data.
    probes: ['neighbours', 'randomness'],
  };
  return {
    'lab.yaml': stringify(spec),
    'lesson.md': writeBrief(plan),
    'data.csv': writeDataFile(plan),
    'starter.py': starters.python,
    'starter.js': starters.javascript,
    ...referenceFiles('linear', shape),
  };
}
