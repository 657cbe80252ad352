import type { ImportChoices } from '../../protocol/authoring';

export type Decimal = NonNullable<ImportChoices['decimal']>;

const MISSING = /^(|na|n\/a|n\.a\.|nan|null|<na>|\\n|\?|[-–—.]|#n\/a|#(div\/0|value|ref|num|null)!|#name\?)$/i;
const PLAIN = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const GROUPED = /^[-+]?[1-9]\d{0,2}([, '’]\d{2,3})*[, '’]\d{3}(\.\d*)?$/;
/** A currency sign before the figure, or a short unit after it. */
const UNIT = /^[$€£¥₹] ?|(?<=^[-−])[$€£¥₹]|(?<=\d) ?[\p{L}%°$€£¥₹][\p{L}/²³]{0,7}$/u;

export function missingTest(others: string[] = []): (cell: string) => boolean {
  return (cell) => (cell.length < 8 && MISSING.test(cell)) || others.includes(cell);
}

/** NaN for a cell that is not a number in this notation. */
export function readNumber(cell: string, decimal: Decimal, unit = ''): number {
  if (decimal === 'point' && PLAIN.test(cell)) return finite(cell);
  if (cell.length > 60) return NaN;
  let figure = (unit && unitOf(cell) === unit ? cell.replace(UNIT, '') : cell)
    .normalize('NFKC')
    .replace(/^[−–]/, '-')
    .replace(/^\((.+)\)$|^(.*\d)-$/, '-$1$2');
  if (decimal === 'comma') figure = figure.replace(/[.,]/g, (mark) => (mark === ',' ? '.' : ','));
  if (PLAIN.test(figure)) return finite(figure);
  return GROUPED.test(figure) ? finite(figure.replace(/[, '’]/g, '')) : NaN;
}

function finite(figure: string): number {
  const value = Number(figure);
  return Number.isFinite(value) ? value : NaN;
}

function unitOf(cell: string): string {
  return UNIT.exec(cell)?.[0].trim() ?? '';
}

/** The unit that nearly every cell carries, if there is one. */
export function sharedUnit(cells: string[]): string {
  const unit = unitOf(cells[cells.length >> 1] ?? '');
  return unit && cells.filter((cell) => unitOf(cell) === unit).length >= 0.9 * cells.length ? unit : '';
}

export function looksNumeric(cell: string, unit = unitOf(cell)): boolean {
  return !Number.isNaN(readNumber(cell, 'point', unit)) || !Number.isNaN(readNumber(cell, 'comma', unit));
}

/** The decimal mark that most of these cells can be read with and the other can't. 1,234 is no evidence. */
export function findDecimal(cells: string[], unit: string): Decimal | undefined {
  let lead = 0;
  for (const cell of cells) {
    if (!/[.,]/.test(cell)) continue;
    lead +=
      Number(Number.isNaN(readNumber(cell, 'comma', unit))) - Number(Number.isNaN(readNumber(cell, 'point', unit)));
  }
  return lead > 0 ? 'point' : lead < 0 ? 'comma' : undefined;
}
