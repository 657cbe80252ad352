import { ok, refuse, type Answer, type Refusal } from '../rules/refusal';

/** Folds the look-alikes that phones and word processors put in: wide digits, ½, ², thin spaces, dashes for minus. */
function tidy(typed: string): string {
  return typed
    .replace(/(\d)(?=[¼-¾⅐-⅞])/g, '$1 ')
    .replace(/⁻?[⁰¹²³⁴-⁹]+/g, '^$&')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[−‐-―]/g, '-')
    .replace(/[⁄÷]/g, '/')
    .replace(/\s+/g, ' ')
    .trim();
}

const GROUPED = /^[1-9]\d{0,2}(?<mark>[,. '’_])\d{3}(?:\k<mark>\d{3})*(?:(?!\k<mark>)[.,](?<fraction>\d+))?$/;
const PLAIN = /^(\d+[.,]?\d*|[.,]\d+)$/;
const NOT_A_NUMBER = refuse('bad-input', "That can't be read as one number. Write it like 12, 0.5, 1/2 or 50%.");

function twoReadings(digits: string): Refusal {
  const [thousands, decimal] = [digits.replace(/[.,]/, ''), Number(digits.replace(',', '.'))];
  const clear = String(decimal).length === digits.length ? `${decimal}0` : decimal;
  return refuse('bad-input', `${digits} could mean ${thousands} or ${clear}. Type the one that you mean.`);
}

function readDecimal(text: string, whole: boolean): Answer<{ value: number }> {
  const [, sign = '', digits = '', exponent = '0'] = /^([+-]?) ?(.*?)(?:(?:e| ?[x×*·] ?10\^)([+-]?\d+))?$/.exec(text)!;
  const scaled = (plain: string): Answer<{ value: number }> => ok({ value: Number(`${sign}${plain}e${exponent}`) });
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) && (whole || digits.includes(','))) return twoReadings(digits);
  if (PLAIN.test(digits)) return scaled(digits.replace(',', '.'));
  const grouped = GROUPED.exec(digits)?.groups;
  if (!grouped) return NOT_A_NUMBER;
  return scaled(digits.replaceAll(grouped.mark!, '').replace(',', '.'));
}

/**
 * Reads a number as people type it. A point is a decimal point, as on the page, except that where a `whole` number is
 * wanted 1.200 may well be twelve hundred.
 */
export function readNumber(typed: string, { unit = '', whole = false } = {}): Answer<{ value: number }> {
  let text = tidy(typed).replace(/^[=≈~] ?/, '');
  if (unit && text.endsWith(tidy(unit))) text = text.slice(0, -tidy(unit).length).trim();
  const percent = text.endsWith('%');
  const parts = (percent ? text.slice(0, -1) : text).replace(/^(-?)10\^/, (_, sign: string) => `${sign}1e`).split('/');
  if (parts.length > 2) return NOT_A_NUMBER;
  const [top, bottom] = [readDecimal(parts[0]!.trim(), whole), readDecimal(parts[1]?.trim() ?? '1', whole)];
  if (!top.ok) return top;
  if (!bottom.ok) return bottom;
  const value = top.value / bottom.value / (percent ? 100 : 1);
  return Number.isFinite(value) ? ok({ value }) : NOT_A_NUMBER;
}

const NOT_A_SHAPE = refuse('bad-input', "That can't be read as a shape. Write it like (12, 5), 12x5 or (12,).");
const TIMES = / ?(?:-?by-?|[x×*✕]) ?/;

/** Reads the sizes of an array's dimensions. */
export function readShape(typed: string): Answer<{ value: number[] }> {
  const whole = tidy(typed).replace(/^(.+?) rows?(?:,| and| by| [x×])? (.+?) col(?:umn)?s?$/, '$1x$2');
  const inner = /^[([] ?(.*?) ?[)\]]$/.exec(whole)?.[1];
  const text = (inner ?? whole).replace(/ ?,$/, '');
  const separator = [TIMES, / ?[,;] ?/].find((pattern) => pattern.test(text)) ?? / /;
  // (4,120) is what Python would make of it. Anywhere else, the comma or the space may be grouping thousands.
  const tuple = inner !== undefined && /^\d+,[1-9]\d*$/.test(text);
  const mayGroup = /[,;]/.test(text) ? /\b\d{1,3},\d{3}\b/ : /\b\d{1,3} \d{3}\b/;
  if (separator !== TIMES && !tuple && mayGroup.test(text)) {
    return refuse('bad-input', `${text} can be read in two ways. Write it like (4, 120), or like (4120,).`);
  }
  const sizes = text.split(separator);
  const valid = sizes.every((size) => /^(0|[1-9]\d*|[1-9]\d{0,2}([,. '’_]\d{3})+)$/.test(size));
  return valid ? ok({ value: sizes.map((size) => Number(size.replace(/\D/g, ''))) }) : NOT_A_SHAPE;
}
