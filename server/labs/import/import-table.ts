import type { ColumnUse, ImportChoices } from '../../protocol/authoring';
import type { MetricName } from '../../rules/metrics';
import { refuse, type Answer, type Refusal } from '../../rules/refusal';
import { readTable } from '../../tables/read';
import type { Table } from '../../tables/types';
import type { SetName } from '../rows';
import { describeColumns, spreadSample, type Column } from './columns';
import type { Earlier } from './keep-split';
import { findLeaks, type Leak } from './leaks';
import type { Decimal } from './numbers';
import { planLab, type Plan } from './plan';
import { appendTestRecords, findRecords, type Records } from './records';
import { selectColumns } from './select';

export interface ImportSource {
  data: Uint8Array;
  test?: Uint8Array | undefined;
  choices: ImportChoices;
  /** Given when the file corrects a lab's data. */
  earlier?: Earlier | undefined;
}

/** Every guess, as far as the import got, so that the one that stopped it can be changed. */
export interface Preview {
  file?: { format: Table['format']; top: { number: number; cells: string[] }[] };
  table?: {
    /** Both count the files as they were read, before anything is dropped. */
    rows: number;
    missingCells: number;
    headerRow: number;
    decimal: Decimal | undefined;
    columns: Column[];
  };
  selection?: { label: string; uses: ColumnUse[] };
  lab?: Pick<Plan, 'method' | 'timeColumn' | 'origins' | 'gaps'> & {
    metric: MetricName;
    classes: string[] | undefined;
    features: string[];
    split: Record<SetName, number>;
    leaks: Leak[];
  };
  warnings: string[];
}

const TOP_ROWS = 8;
const TOP_COLUMNS = 40;

async function readRecords(
  { data, test, choices }: ImportSource,
  preview: Preview,
): Promise<Answer<{ records: Records }>> {
  const read = await readTable(data, choices);
  if (!read.ok) return read;
  const { rows, rowNumbers, format } = read.table;
  const top = rows.slice(0, TOP_ROWS).map((row, index) => ({
    number: rowNumbers[index]!,
    cells: row.slice(0, TOP_COLUMNS).map((cell) => cell.slice(0, 60)),
  }));
  preview.file = { format, top };
  const found = findRecords(read.table, choices);
  if (!found.ok || !test) return found;
  const inTestFile = ({ code, message }: Refusal): Refusal => refuse(code, `In the test file: ${message}`);
  const readTest = await readTable(test, { separator: choices.separator, encoding: choices.encoding });
  if (!readTest.ok) return inTestFile(readTest);
  const foundTest = findRecords(readTest.table, choices.headerRow === 0 ? { headerRow: 0 } : {});
  return foundTest.ok ? appendTestRecords(found.records, foundTest.records) : inTestFile(foundTest);
}

function leaksOf({ features, label, split }: Plan): Leak[] {
  const rows = spreadSample(split.train, 2_000);
  const values = Float64Array.from(rows.flatMap((row) => features.map(({ values }) => values[row]!)));
  return findLeaks(
    { features: features.map(({ name }) => name), label: label.name, classes: label.categories },
    {
      trainX: { rows: rows.length, columns: features.length, values },
      trainY: Float64Array.from(rows, (row) => label.values[row]!),
    },
  );
}

async function planInto(preview: Preview, source: ImportSource): Promise<Answer<{ plan: Plan }>> {
  const { choices } = source;
  const read = await readRecords(source, preview);
  if (!read.ok) return read;
  const { records } = read;
  const columns = describeColumns(records, choices);
  const marks = new Set(columns.flatMap(({ decimal }) => decimal ?? []));
  const decimal = choices.decimal ?? (marks.size === 1 ? [...marks][0] : undefined);
  const missingCells = columns.reduce((sum, { missing }) => sum + missing, 0);
  preview.table = { rows: records.rows.length, missingCells, headerRow: records.headerRow, decimal, columns };
  preview.warnings.push(...records.warnings);

  const selected = selectColumns(columns, choices, source.earlier?.names);
  if (!selected.ok) return selected;
  const { selection } = selected;
  preview.selection = { label: selection.label.name, uses: selection.uses };
  preview.warnings.push(...selection.warnings);

  const { format } = preview.file!;
  const hasSemicolons = format.kind === 'text' && format.separator === 'semicolon';
  const planned = planLab({ records, choices, decimal, hasSemicolons }, columns, selection, source.earlier);
  if (!planned.ok) return planned;
  const { method, timeColumn, gaps, origins, metric, label, features, split, warnings } = planned.plan;
  preview.warnings.push(...warnings);
  preview.lab = {
    ...{ method, timeColumn, gaps, origins, metric, classes: label.categories, leaks: leaksOf(planned.plan) },
    features: features.map(({ name }) => name),
    split: { train: split.train.length, live: split.live.length, final: split.final.length },
  };
  return planned;
}

/** From a file's bytes to a lab's rows. The same bytes and choices always give the same result. */
export async function importTable(
  source: ImportSource,
): Promise<{ preview: Preview; planned: Answer<{ plan: Plan }> }> {
  const preview: Preview = { warnings: [] };
  const choices = { ...source.earlier?.choices, ...source.choices };
  return { preview, planned: await planInto(preview, { ...source, choices }) };
}
