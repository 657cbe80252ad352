import type { ColumnUse, ImportChoices } from '../../protocol/authoring';
import { SETS } from '../rows';
import { isDateFigure, looksLikeDate } from './dates';
import { findDecimal, looksNumeric, missingTest, sharedUnit, type Decimal } from './numbers';
import type { Records } from './records';

const SAMPLE_ROWS = 1_000;
const MOST_CATEGORIES = 50;
const DATE_NAME = /(^|[^a-z])(date|datum)([^a-z]|$)|^day$/i;

export const LEFT_OUT_AS = {
  'row-numbers': 'row numbers',
  id: 'an id',
  text: 'free text',
  empty: 'empty',
  constant: 'the same in every row',
  split: 'the split',
} as const;

/** What a column seems to hold. */
export interface Column {
  name: string;
  index: number;
  holds: Exclude<ColumnUse, 'drop'>;
  /** Why it is no feature unless asked for. */
  leftOutAs: keyof typeof LEFT_OUT_AS | null;
  missing: number;
  unit: string;
  decimal: Decimal | undefined;
  examples: string[];
}

/** Rows at even steps, for looking at a large table quickly. */
export function spreadSample<T>(items: T[], most: number): T[] {
  const step = Math.ceil(items.length / most);
  return step > 1 ? items.filter((_, index) => index % step === 0) : items;
}

function isRowNumbers({ rows, testFrom }: Records, index: number, name: string): boolean {
  const own = rows.slice(0, testFrom ?? undefined);
  const start = Number(own[0]![index]);
  const countsFromTheTop = (start === 0 || start === 1) && own.every((row, i) => Number(row[index]) === start + i);
  if (countsFromTheTop) return own.length > 3;
  // An unnamed first column is what R and pandas write, and it survives filtering and shuffling.
  return /^(column 1|unnamed: 0)$/i.test(name) && new Set(own.map((row) => row[index])).size === own.length;
}

function hasIdName(name: string): boolean {
  return /(^|[^a-z])(id|uuid|guid)$|^id[^a-z]|^(index|row ?names?)$/i.test(name) || /[a-z]I[dD]$/.test(name);
}

export function describeColumns(records: Records, choices: ImportChoices): Column[] {
  const isMissing = missingTest(choices.missing);
  const missing = records.names.map(() => 0);
  for (const row of records.rows) for (let i = 0; i < missing.length; i++) if (isMissing(row[i]!)) missing[i]!++;
  const sample = spreadSample(records.rows, SAMPLE_ROWS);

  return records.names.map((name, index) => {
    const presentIn = (rows: string[][]): string[] => rows.map((row) => row[index]!).filter((cell) => !isMissing(cell));
    const cells =
      missing[index]! > records.rows.length / 2
        ? spreadSample(presentIn(records.rows), SAMPLE_ROWS)
        : presentIn(sample);
    const distinct = [...new Set(cells)];
    const unit = sharedUnit(cells);
    const most = (test: (cell: string) => boolean): boolean => cells.filter(test).length > cells.length * 0.6;
    const isDate = most(looksLikeDate) || (DATE_NAME.test(name) && most(isDateFigure));
    const holds = isDate ? 'date' : most((cell) => looksNumeric(cell, unit)) ? 'number' : 'category';
    const isWhole = holds === 'number' && cells.every((cell) => /^\d+(\.0+)?$/.test(cell));

    function findReason(): Column['leftOutAs'] {
      if (cells.length === 0) return 'empty';
      if (name === 'set' && distinct.every((cell) => SETS.some((set) => set === cell))) return 'split';
      if (holds === 'category' && records.rows.every((row) => row[index] === cells[0])) return 'constant';
      if (isWhole && isRowNumbers(records, index, records.headerRow > 0 ? name : '')) return 'row-numbers';
      if (hasIdName(name) && (isWhole || holds === 'category')) return 'id';
      const isVaried =
        new Set(distinct.map((cell) => cell.toLowerCase())).size >
        Math.min(MOST_CATEGORIES, Math.max(4, cells.length / 2));
      return holds === 'category' && isVaried ? 'text' : null;
    }

    const decimal = holds === 'number' ? findDecimal(cells, unit) : undefined;
    const examples = distinct.slice(0, 4).map((cell) => cell.slice(0, 40));
    return { name, index, holds, leftOutAs: findReason(), missing: missing[index]!, unit, decimal, examples };
  });
}
