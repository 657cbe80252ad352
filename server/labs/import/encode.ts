import type { ColumnUse, ImportChoices } from '../../protocol/authoring';
import { LIMITS } from '../../rules/limits';
import { ok, refuse, type Answer, type Refusal } from '../../rules/refusal';
import type { Column } from './columns';
import { findDateOrder, isDateFigure, readDate, readDateFigure } from './dates';
import { findDecimal, missingTest, readNumber, type Decimal } from './numbers';
import { cleanName, distinctNames, placeOf, type Records } from './records';
import { count, quote } from './wording';

/** One number for each record; NaN where it is missing. */
export interface Series {
  name: string;
  values: Float64Array;
}

/** A column as numbers. With `categories`, each value is a position in that list. */
export interface Encoded extends Series {
  categories?: string[];
}

export interface Reading {
  records: Records;
  choices: ImportChoices;
  /** The decimal mark of the columns that show theirs. */
  decimal: Decimal | undefined;
  /** Semicolons come from places that write 1.234 for a thousand and more. */
  hasSemicolons: boolean;
}

function refuseCell({ records }: Reading, column: Column, index: number, fault: string): Refusal {
  const cell = quote(records.rows[index]![column.index]!);
  return refuse('bad-input', `In ${placeOf(records, index)}, column ${quote(column.name)}, ${cell} ${fault}`);
}

function convert(
  reading: Reading,
  column: Column,
  cells: string[],
  kind: string,
  read: (cell: string) => number,
): Answer<Encoded> {
  const { missing = [] } = reading.choices;
  const isMissing = missingTest([...missing, 'None']);
  const values = new Float64Array(cells.length);
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index]!;
    values[index] = missing.includes(cell) ? NaN : read(cell);
    if (!Number.isNaN(values[index]) || isMissing(cell)) continue;
    const fixes =
      'Mend it, count it as missing (--missing), leave the row out (--skip-rows), or use the column another way.';
    return refuseCell(reading, column, index, `is not a ${kind}. ${fixes}`);
  }
  return ok({ name: column.name, values });
}

function encodeNumbers(reading: Reading, column: Column, cells: string[]): Answer<Encoded> {
  const { choices } = reading;
  const decimal = choices.decimal ?? column.decimal ?? findDecimal(cells, column.unit) ?? reading.decimal;
  const ambiguous = reading.hasSemicolons ? /\d[.,]\d{3}/ : /\d,\d{3}/;
  const unclear = decimal ? -1 : cells.findIndex((cell) => ambiguous.test(cell));
  if (unclear >= 0) {
    return refuseCell(
      reading,
      column,
      unclear,
      'may be a decimal or a whole number of thousands. Choose the decimal mark (--decimal).',
    );
  }
  return convert(reading, column, cells, 'number', (cell) => readNumber(cell, decimal ?? 'point', column.unit));
}

function encodeDates(reading: Reading, column: Column, cells: string[]): Answer<Encoded> {
  const { dateOrder } = reading.choices;
  const found = dateOrder ? { order: dateOrder } : findDateOrder(cells);
  if ('ambiguous' in found && found.ambiguous >= 0) {
    return refuseCell(
      reading,
      column,
      found.ambiguous,
      'may have the day or the month first. Choose the order of dates (--date-order).',
    );
  }
  const order = 'order' in found ? found.order : 'day-first';
  return convert(reading, column, cells, 'date', (cell) =>
    isDateFigure(cell) ? readDateFigure(cell) : readDate(cell, order),
  );
}

const alphabetical = new Intl.Collator('en', { numeric: true });

/** "Yes" and "yes." are one category, as are 1 and 1.0. Single letters are codes, whose case may matter. */
function categoryKey(cell: string): string {
  if (/^-?\d+\.0+$/.test(cell)) return String(Number(cell));
  return cell.length > 1
    ? cell
        .normalize('NFKC')
        .replace(/\s+/g, ' ')
        .replace(/(?<=\p{L})\.$/u, '')
        .toLowerCase()
    : cell;
}

function encodeCategories({ choices }: Reading, column: Column, cells: string[]): Answer<Encoded> {
  const isMissing = missingTest(choices.missing);
  const written = [...new Set(cells)].filter((cell) => !isMissing(cell));
  if (written.length > LIMITS.uploadColumns) {
    const amount = count(written.length, 'different value');
    return refuse(
      'bad-input',
      `Column ${quote(column.name)} has ${amount}, over the limit of 1,000 for categories or classes.`,
    );
  }
  const spellings = new Map(written.toReversed().map((cell) => [categoryKey(cell), cell]));
  const keys = [...spellings.keys()].sort(
    column.holds === 'number' ? (a, b) => Number(a) - Number(b) : alphabetical.compare,
  );
  const codes = new Map(written.map((cell) => [cell, keys.indexOf(categoryKey(cell))]));
  return ok({
    name: column.name,
    values: Float64Array.from(cells, (cell) => codes.get(cell) ?? NaN),
    categories: distinctNames(keys.map((key) => cleanName(spellings.get(key)!) || '(unprintable)')),
  });
}

const ENCODERS = { number: encodeNumbers, date: encodeDates, category: encodeCategories };

export function encodeColumn(reading: Reading, column: Column, use: Exclude<ColumnUse, 'drop'>): Answer<Encoded> {
  return ENCODERS[use](
    reading,
    column,
    reading.records.rows.map((row) => row[column.index]!),
  );
}

/** The names of a column's features. Two categories need one feature; more get one each. */
export function featureNames({ name, categories }: Encoded): string[] {
  return categories
    ? categories.slice(categories.length === 2 ? 1 : 0).map((category) => `${name}=${category}`)
    : [name];
}

export function toFeatures(encoded: Encoded): Series[] {
  const { categories, values } = encoded;
  return featureNames(encoded).map((name, position) => {
    const code = categories?.length === 2 ? 1 : position;
    return {
      name,
      values: categories ? values.map((value) => (Number.isNaN(value) ? NaN : Number(value === code))) : values,
    };
  });
}

/** The median of the values that are there; 0 if none is. */
export function median(values: Float64Array): number {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  return sorted[sorted.length >> 1] ?? 0;
}

export function fillGaps(values: Float64Array, filler: () => number): Float64Array {
  if (!values.includes(NaN)) return values;
  const value = filler();
  return values.map((each) => (Number.isNaN(each) ? value : each));
}
