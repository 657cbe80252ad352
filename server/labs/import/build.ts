import { ok, type Answer } from '../../rules/refusal';
import { parseLab } from '../read';
import { arrangeSets, SETS, type RowSets } from '../rows';
import type { DrawnRows, LabFiles } from '../types';
import { shapeOf, titleFromFileName, writeFolder } from './folder';
import { importTable, type ImportSource, type Preview } from './import-table';
import type { Shape } from './references';

export interface BuiltLab {
  files: LabFiles;
  /** What reading data.csv with this seed would give. */
  rows: DrawnRows;
  shape: Shape;
  preview: Required<Preview>;
}

/** Everything about a new lab that needs no sandbox. */
export async function buildLab(source: ImportSource, fileName: string, seed: string): Promise<Answer<BuiltLab>> {
  const { preview, planned } = await importTable(source);
  if (!planned.ok) return planned;
  const { plan } = planned;
  const files = writeFolder(plan, { ...source.choices, title: source.choices.title ?? titleFromFileName(fileName) });
  const parsed = parseLab({ ...files, 'data.csv': '' });
  if (!parsed.ok) return parsed;
  const columns = [...plan.features, plan.label];
  // Adding zero turns -0 into the 0 that data.csv holds.
  const sets = SETS.map((set) => [set, plan.split[set].map((row) => columns.map(({ values }) => values[row]! + 0))]);
  const arranged = arrangeSets(parsed.lab.spec, Object.fromEntries(sets) as RowSets, seed);
  return arranged.ok
    ? ok({ files, rows: arranged.rows, shape: shapeOf(plan), preview: preview as Required<Preview> })
    : arranged;
}
