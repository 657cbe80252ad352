import { looksLikeDate } from './dates';
import { looksNumeric, missingTest } from './numbers';

const SAMPLE_ROWS = 300;

const isMissing = missingTest();
const isValue = (cell: string): boolean => looksNumeric(cell) || looksLikeDate(cell);

/** A name with a unit's look, such as "5yr", is told from a value by the column's other cells lacking letters. */
function isNameOver(cell: string, below: string): boolean {
  return !isMissing(cell) && (!isValue(cell) || (/\p{L}$/u.test(cell) && /^[^\p{L}]+$/u.test(below)));
}

/** 0, 1, 2 or 2030, 2031, 2032, above rows that don't count on like that. */
function countsUp(cells: string[]): boolean {
  return cells.length > 2 && cells.every((cell, i) => /^\d+$/.test(cell) && Number(cell) === Number(cells[0]) + i);
}

/** Indexes of the header (-1 for none) and of the first record. What comes before either is a title or a note. */
export function guessHeader(rows: string[][], width: number): { header: number; first: number } {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const filled = (row: string[]): string[] => row.filter((cell) => cell !== '');
  const usualFilled = sample.map((row) => filled(row).length).sort((a, b) => a - b)[sample.length >> 1]!;
  const isWide = (row: string[]): boolean =>
    row.length >= width - 1 && filled(row).length > Math.min(usualFilled / 2, usualFilled - 1);
  const top = Math.max(0, sample.findIndex(isWide));
  const body = sample.slice(top + 1);
  const valueColumns = Array.from({ length: width }, (_, column) => column).filter((column) => {
    const present = body.map((row) => row[column] ?? '').filter((cell) => !isMissing(cell));
    return present.length > 0 && present.filter(isValue).length >= present.length / 2;
  });

  if (valueColumns.length === 0) {
    // Among words alone, a header is a row whose cells don't come up again below.
    const repeats = sample[top]!.filter((cell, column) => body.some((row) => row[column] === cell)).length;
    return repeats > width / 2 ? { header: -1, first: top } : { header: top, first: top + 1 };
  }
  const valueCells = (row: string[] = []): string[] => valueColumns.map((column) => row[column] ?? '');
  const hasNames = (row: string[]): boolean => {
    const cells = valueCells(row);
    const below = valueCells(sample.at(-1));
    const names = cells.filter((cell, i) => isNameOver(cell, below[i]!)).length;
    // A row of units may be all dashes.
    if (row.every(isMissing)) return true;
    return names > 0 && names >= cells.filter((cell) => !isMissing(cell)).length / 2;
  };
  if (countsUp(valueCells(sample[top])) && !countsUp(valueCells(body[0]))) return { header: top, first: top + 1 };
  const found = sample.findIndex((row, index) => index >= top && isWide(row) && !hasNames(row));
  const start = found < 0 ? top + 1 : found;
  // Group names above the header and units below it repeat themselves or leave gaps.
  const variety = sample.slice(0, start).map((row) => (isWide(row) ? new Set(filled(row)).size : 0));
  const header = variety.some(Boolean) ? variety.indexOf(Math.max(...variety)) : -1;
  if (header < 0) return { header, first: start };
  return { header, first: sample.findIndex((row, index) => index > header && (index >= start || !hasNames(row))) };
}
