import type { ImportChoices } from '../../protocol/authoring';
import { LIMITS } from '../../rules/limits';
import { ok, refuse, type Answer } from '../../rules/refusal';
import { usualWidth } from '../../tables/delimited';
import type { Table } from '../../tables/types';
import { guessHeader } from './header';
import { count, listSome, quote } from './wording';

/** The data rows of a file, followed by those of the test file if there is one. */
export interface Records {
  /** All different. */
  names: string[];
  /** Trimmed, and at least as long as `names`. */
  rows: string[][];
  rowNumbers: number[];
  /** The index of the test file's first row, or null without a test file. */
  testFrom: number | null;
  /** 0 for none. */
  headerRow: number;
  warnings: string[];
}

export function placeOf({ rowNumbers, testFrom }: Records, index: number): string {
  return `row ${rowNumbers[index]}${testFrom !== null && index >= testFrom ? ' of the test file' : ''}`;
}

/** Names go into YAML, comments and Markdown, so each is one line. */
export function cleanName(text: string): string {
  return text
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .normalize('NFC')
    .replace(/^(.{80}).+/u, '$1')
    .trim();
}

export function distinctNames(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let unique = name;
    for (let copy = 2; taken.has(unique); copy++) unique = `${name} (${copy})`;
    taken.add(unique);
    return unique;
  });
}

export function findColumn(names: string[], written: string): Answer<{ index: number }> {
  const wanted = cleanName(written);
  const index = [
    names.indexOf(wanted),
    names.findIndex((name) => name.toLowerCase() === wanted.toLowerCase()),
    /^\d+$/.test(wanted) && Number(wanted) <= names.length ? Number(wanted) - 1 : -1,
  ].find((found) => found >= 0);
  return index === undefined
    ? refuse('bad-input', `There is no column ${quote(written)}. The columns are: ${listSome(names, 30)}.`)
    : ok({ index });
}

const TOTALS = /^(grand |sub)?(totals?|sum|summe|gesamt)\b:?$/i;

function findHeader(
  rows: string[][],
  numbers: number[],
  width: number,
  chosen?: number,
): Answer<{ header: number; first: number }> {
  if (chosen === undefined) return ok(guessHeader(rows, width));
  const header = numbers.indexOf(chosen);
  if (header < 0 && chosen > 0)
    return refuse('bad-input', `Row ${chosen} is blank or left out, so it can't be the header.`);
  return ok({ header, first: header + 1 });
}

/** Finds the header and the records. It trims the table's cells in place, since a copy of a large one is costly. */
export function findRecords(
  table: Table,
  choices: Pick<ImportChoices, 'headerRow' | 'skipRows'>,
): Answer<{ records: Records }> {
  const skipped = new Set(choices.skipRows);
  const numbers = table.rowNumbers.filter((number) => !skipped.has(number));
  const all = table.rows.filter((_, index) => !skipped.has(table.rowNumbers[index]!));
  if (all.length < 2) return refuse('bad-input', 'The file has no rows of data under its first row.');
  for (const row of all) for (let column = 0; column < row.length; column++) row[column] = row[column]!.trim();
  const width = usualWidth(all);
  const found = findHeader(all, numbers, width, choices.headerRow);
  if (!found.ok) return found;
  const { header, first } = found;
  const last = all.at(-1)!;
  const hasTotals =
    TOTALS.test(last.find(Boolean) ?? '') && all.filter((row) => TOTALS.test(row.find(Boolean) ?? '')).length === 1;
  const end = all.length - Number(hasTotals);
  const [rows, rowNumbers] = [all.slice(first, end), numbers.slice(first, end)];
  if (first < 0 || rows.length === 0) return refuse('bad-input', 'The file has a header but no rows of data.');

  let written = all[header] ?? [];
  // R writes no name over its column of row names.
  if (written.length === width - 1 && rows[0]![width - 1]) written = ['', ...written];
  const span = Math.max(written.findLastIndex(Boolean) + 1, width);
  const used = Array.from({ length: span }, (_, column) => column).filter(
    (column) => written[column] || rows.some((row) => row[column]),
  );
  const needed = (used.at(-1) ?? 0) + 1;
  const ragged = rows.findIndex((row) => row.length < needed || (row.length > span && row.slice(span).some(Boolean)));
  if (ragged >= 0) {
    const row = rows[ragged]!;
    return refuse(
      'bad-input',
      `Row ${rowNumbers[ragged]}, which begins ${quote(row[0]!)}, has ${count(row.length, 'cell')} where the table has ${needed}. Mend it, leave the row out (--skip-rows), or choose another separator.`,
    );
  }
  if (used.length < 2) {
    return refuse('bad-input', 'The file has one column, and a lab needs a label and a feature. Check the separator.');
  }

  const aside = numbers
    .slice(0, first)
    .flatMap((number, index) => (index === header ? [] : `row ${number} (${quote(all[index]!.find(Boolean)!)})`));
  const warnings = [
    aside.length > 0 && `Left out as a title or a note: ${listSome(aside)}.`,
    hasTotals && `Left out as totals: row ${numbers.at(-1)}.`,
    all.length < table.rows.length && `Left out on request: ${count(table.rows.length - all.length, 'row')}.`,
  ].filter((warning) => warning !== false);
  const records: Records = {
    names: distinctNames(used.map((column, index) => cleanName(written[column] ?? '') || `column ${index + 1}`)),
    rows: used.length === needed ? rows : rows.map((row) => used.map((column) => row[column]!)),
    rowNumbers,
    testFrom: null,
    headerRow: numbers[header] ?? 0,
    warnings,
  };
  return withinLimit(records);
}

function withinLimit(records: Records): Answer<{ records: Records }> {
  return records.rows.length > LIMITS.uploadRows
    ? refuse('bad-input', `The table is over the limit of ${count(LIMITS.uploadRows, 'row')}.`)
    : ok({ records });
}

/** Columns are matched by name where both files have a header, and otherwise by position. */
export function appendTestRecords(train: Records, test: Records): Answer<{ records: Records }> {
  const byName = train.headerRow > 0 && test.headerRow > 0;
  if (!byName && train.names.length !== test.names.length) {
    return refuse(
      'bad-input',
      `The test file has ${count(test.names.length, 'column')}, and the training file has ${train.names.length}.`,
    );
  }
  const order: number[] = [];
  for (const [index, name] of train.names.entries()) {
    const found = byName ? findColumn(test.names, name) : ok({ index });
    if (!found.ok)
      return refuse(
        'bad-input',
        `The test file has no column ${quote(name)}. It needs every column, the label included.`,
      );
    order.push(found.index);
  }
  return withinLimit({
    ...train,
    rows: train.rows.concat(test.rows.map((row) => order.map((column) => row[column]!))),
    rowNumbers: train.rowNumbers.concat(test.rowNumbers),
    testFrom: train.rows.length,
    warnings: [...train.warnings, ...test.warnings.map((warning) => `In the test file: ${warning}`)],
  });
}
