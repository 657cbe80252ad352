import Papa from 'papaparse';
import { ok, refuse, type Answer, type Refusal } from '../rules/refusal';
import { SEPARATOR_NAMES, SEPARATORS, type Separator } from '../rules/separators';
import { refuseSize } from './size';
import type { Table } from './types';

const SAMPLE_CHARS = 256 * 1024;
const SAMPLE_ROWS = 200;
export const QUOTED = '"[^"]*(?:""[^"]*)*"';

type Rows = Pick<Table, 'rows' | 'rowNumbers'>;

/** Papa Parse takes one character as the separator, and a quote only straight after it. */
function tighten(text: string, separator: Separator): string {
  if (separator === 'space') {
    const spaced = text.replace(new RegExp(`(${QUOTED})|[ \\t]+`, 'g'), (_, quoted?: string) => quoted ?? ' ');
    return spaced.replace(/^ | $/gm, '');
  }
  const mark = SEPARATORS[separator];
  return text.includes(`${mark} "`) ? text.replace(new RegExp(`(^|[${mark}]) *(${QUOTED})`, 'gm'), '$1$2') : text;
}

function splitRows(text: string, separator: Separator, preview = 0): Rows & { fault: Refusal | undefined } {
  const rows: string[][] = [];
  const rowNumbers: number[] = [];
  let fault: Refusal | undefined;
  let rowNumber = 0;
  Papa.parse<string[]>(tighten(text, separator), {
    delimiter: SEPARATORS[separator],
    newline: '\n',
    preview,
    step({ data: cells, errors }, parser) {
      rowNumber++;
      if (cells.every((cell) => cell.trim() === '')) return;
      fault = errors.some(({ type }) => type === 'Quotes')
        ? refuse('bad-input', `Row ${rowNumber} has a quote that is not closed where its cell ends.`)
        : refuseSize(rows.length + 1, cells.length);
      rows.push(cells);
      rowNumbers.push(rowNumber);
      if (fault) parser.abort();
    },
  });
  return { rows, rowNumbers, fault };
}

/** The most common number of cells in a row; the larger of two that are as common. */
export function usualWidth(rows: string[][]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** The separator that gives the most rows the same number of cells. */
function guessSeparator(text: string): Separator {
  const trials = SEPARATOR_NAMES.map((separator) => {
    const { rows } = splitRows(text.slice(0, SAMPLE_CHARS), separator, SAMPLE_ROWS);
    const width = usualWidth(rows.filter((row) => row.length > 1));
    const even = rows.filter((row) => row.length === width);
    const cells = even.flat();
    const numeric = cells.filter((cell) => /^[-+]?[.,]?\d+([.,]\d+)?\.?(e[-+]?\d+)?$/i.test(cell)).length;
    // Names and sentences have spaces too, so spaces count only between numbers.
    const isPlausible = even.length >= rows.length / 4 && (separator !== 'space' || numeric > cells.length / 3);
    return { separator, evenRows: isPlausible ? even.length : 0, numericShare: numeric / (cells.length || 1) };
  });
  const best = trials.reduce((leader, trial) => (trial.evenRows > leader.evenRows ? trial : leader));
  const spaces = trials.at(-1)!;
  if (best.evenRows === 0) return 'comma';
  // "1,5  2,5" splits evenly at its decimal commas too.
  const isSpaced = spaces.evenRows === best.evenRows && spaces.numericShare === 1 && best.separator === 'comma';
  return isSpaced ? 'space' : best.separator;
}

export function readDelimited(written: string, chosen?: Separator): Answer<Rows & { separator: Separator }> {
  const lines = written.replace(/\r\n?/g, '\n');
  // Excel's hint on the first line is blanked, not cut, so that rows keep their numbers.
  const [hint = '', hinted] = /^"?sep=(.)"?[^\n]*/i.exec(lines) ?? [];
  const text = lines.slice(hint.length);
  const separator = chosen ?? SEPARATOR_NAMES.find((name) => SEPARATORS[name] === hinted) ?? guessSeparator(text);
  const { fault, ...rows } = splitRows(text, separator);
  return fault ?? ok({ ...rows, separator });
}
