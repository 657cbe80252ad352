import type { ImportChoices } from '../../protocol/authoring';

export type DateOrder = NonNullable<ImportChoices['dateOrder']>;

const DAY_MS = 86_400_000;
const SPREADSHEET_DAYS_TO_1970 = 25_569;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const DATE = /^(\d{1,4}|[a-z]{3,9})[-/. ]+(\d{1,2}|[a-z]{3,9})(?:[-/., ]+(\d{1,4}))?(?:(?:T|,? +)(\d\d?:.+))?$/i;
const TIME = /^(\d\d?):([0-5]\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(?:Z|UTC|([-+])(\d\d):?(\d\d)?)?$/i;

function timeOfDayMs(text: string | undefined): number {
  if (text === undefined) return 0;
  const [, hours, minutes, seconds = 0, half, sign, zoneHours = 0, zoneMinutes = 0] = TIME.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const offset = (sign === '-' ? -1 : 1) * (60 * Number(zoneHours) + Number(zoneMinutes));
  return 1000 * (60 * (60 * hour + Number(minutes) - offset) + Number(seconds));
}

function yearMonthDay(a: string, b: string, c: string | undefined, order: DateOrder): string[] {
  if (/^\d{4}$/.test(a)) return [a, b, c ?? (/^(\d\d|\D+)$/.test(b) ? '1' : '')];
  if (!c || c.length % 2 === 1) return [];
  const year = c.length === 4 ? c : (Number(c) < 69 ? '20' : '19') + c;
  const isMonthFirst = /\D/.test(a) || (order === 'month-first' && !/\D/.test(b));
  return isMonthFirst ? [year, a, b] : [year, b, a];
}

/** Days since 1970, or NaN. A time with no zone is taken as UTC, so the server's own zone changes nothing. */
export function readDate(cell: string, order: DateOrder): number {
  const [, a, b, c, time] = DATE.exec(cell) ?? [];
  // 2031.05 is a number.
  if (!a || !b || (!c && cell.includes('.'))) return NaN;
  const [year, month = '', day] = yearMonthDay(a, b, c, order);
  const monthIndex = /\D/.test(month)
    ? MONTHS.findIndex((name) => name.startsWith(month.toLowerCase()))
    : Number(month) - 1;
  const date = new Date(Date.UTC(Number(year), monthIndex, Number(day)));
  return date.getUTCMonth() === monthIndex ? (date.getTime() + timeOfDayMs(time)) / DAY_MS : NaN;
}

/** A date that has lost its format: 20310524, or a spreadsheet's count of days since 1900. NaN for anything else. */
export function readDateFigure(cell: string): number {
  if (/^[2-6]\d{4}(\.\d+)?$/.test(cell)) return Number(cell) - SPREADSHEET_DAYS_TO_1970;
  return /^(19|20)\d{6}$/.test(cell) ? readDate(cell.replace(/(....)(..)(..)/, '$1-$2-$3'), 'day-first') : NaN;
}

export function isDateFigure(cell: string): boolean {
  return !Number.isNaN(readDateFigure(cell));
}

export function looksLikeDate(cell: string): boolean {
  return !Number.isNaN(readDate(cell, 'day-first')) || !Number.isNaN(readDate(cell, 'month-first'));
}

/** The order that these cells prove, or else the first cell that could be either of two days (-1 if none could). */
export function findDateOrder(cells: string[]): { order: DateOrder } | { ambiguous: number } {
  let ambiguous = -1;
  for (const [index, cell] of cells.entries()) {
    if (!/^\d\d?\D+\d\d?\D/.test(cell)) continue;
    const [dayFirst, monthFirst] = [readDate(cell, 'day-first'), readDate(cell, 'month-first')];
    if (Object.is(dayFirst, monthFirst)) continue;
    if (Number.isNaN(monthFirst)) return { order: 'day-first' };
    if (Number.isNaN(dayFirst)) return { order: 'month-first' };
    if (ambiguous < 0) ambiguous = index;
  }
  return { ambiguous };
}
