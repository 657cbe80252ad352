import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import Papa from 'papaparse';
import { LIMITS } from '../rules/limits';
import { ok, refuse, type Answer } from '../rules/refusal';
import { findLabelFault, SETS, type RowSets, type SetName } from './rows';
import type { LabSpec } from './types';

const SLICE_CHARS = 256 * 1024;

/** Other work gets a turn between slices, so a large table holds up nobody's score. */
async function* slices(text: string): AsyncGenerator<string> {
  for (let start = 0; start < text.length; start += SLICE_CHARS) {
    yield text.slice(start, start + SLICE_CHARS);
    await setImmediate();
  }
}

/** What is left of a name after a spreadsheet has changed its encoding or dropped a guarding apostrophe. */
function plainName(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, '');
}

function quote(cell = ''): string {
  return JSON.stringify(cell.slice(0, 60));
}

function findHeaderFault(cells: string[], expected: string[]): string | undefined {
  const columns = Array.from({ length: Math.max(cells.length, expected.length) }, (_, column) => column);
  const wrong = columns.find((column) => plainName(cells[column] ?? '') !== plainName(expected[column] ?? ''));
  if (wrong === undefined) return undefined;
  const wanted = wrong < expected.length ? `not ${quote(expected[wrong])}` : 'which is one too many';
  return `column ${wrong + 1} is headed ${quote(cells[wrong])}, ${wanted}. The header lists the features of lab.yaml in order, then the label, then "set"`;
}

/** NaN for an empty cell, undefined for one that is not clearly a number, such as 1,234 among decimal points. */
function readNumber(cell: string, hasDecimalCommas: boolean): number | undefined {
  if (hasDecimalCommas && cell.includes('.')) return undefined;
  let value = Number(cell);
  if (value === 0 && cell.trim() === '') return NaN;
  if (Number.isNaN(value) && (hasDecimalCommas || !/^\s*-?[1-9]\d{0,2},\d{3}\s*$/.test(cell))) {
    value = Number(cell.replace(',', '.'));
  }
  return Number.isFinite(value) ? value : undefined;
}

/** `order` has the set of each row, in the file's order. */
type DataFile = { sets: RowSets; order: SetName[] };

function addRow(
  { sets, order }: DataFile,
  spec: LabSpec,
  cells: string[],
  hasDecimalCommas: boolean,
): string | undefined {
  const width = spec.features.length + 1;
  if (cells.length <= width || cells.slice(width + 1).some((cell) => cell.trim())) {
    return `it has ${cells.length} cells, and the header has ${width + 1}`;
  }
  const written = cells[width]!.trim().toLowerCase();
  const set = SETS.find((name) => name === written);
  if (!set) return `"set" must be train, live or final, not ${quote(written)}`;
  const row = new Array<number>(width);
  for (let column = 0; column < width; column++) {
    const value = readNumber(cells[column]!, hasDecimalCommas);
    if (value === undefined) {
      const name = spec.features[column] ?? spec.label;
      return `${quote(cells[column])} under ${quote(name)} is not a plain number, such as 1234${hasDecimalCommas ? ',' : '.'}5`;
    }
    row[column] = value;
  }
  sets[set].push(row);
  if (order.push(set) > LIMITS.uploadRows) {
    return `the limit is ${LIMITS.uploadRows.toLocaleString('en')} rows`;
  }
  return findLabelFault(spec, row[width - 1]!);
}

/** Reads data.csv, as it was written or as a spreadsheet saved it again. */
export function readDataFile(spec: LabSpec, text: string): Promise<Answer<DataFile>> {
  // The header's last name is known, so the character before it is the separator.
  const delimiter = /([,;\t|]) *"?set"?[,;\t| ]*$/im.exec(text.slice(0, SLICE_CHARS))?.[1] ?? ',';
  // Semicolons are what a spreadsheet writes where commas are decimal, and there a point groups thousands.
  const hasDecimalCommas = delimiter === ';' && /(^|;)[ "-]*[\d.]+,\d+(E[+-]?\d+)?[ "]*;/im.test(text);
  const file: DataFile = { sets: { train: [], live: [], final: [] }, order: [] };
  const source = Readable.from(slices(text.replace(/\r\n?/g, '\n')));
  let rowNumber = 0;
  let hasHeader = false;
  return new Promise((resolve, reject) => {
    Papa.parse<string[]>(source, {
      delimiter,
      step({ data: cells }, parser) {
        rowNumber++;
        if (cells.every((cell) => cell.trim() === '') || (rowNumber === 1 && /^sep=/i.test(cells[0]!))) return;
        const fault = hasHeader
          ? addRow(file, spec, cells, hasDecimalCommas)
          : findHeaderFault(cells, [...spec.features, spec.label, 'set']);
        hasHeader = true;
        if (!fault) return;
        resolve(refuse('bad-input', `data.csv, row ${rowNumber}: ${fault}.`));
        parser.abort();
        source.destroy();
      },
      complete: () => resolve(ok(file)),
      error: reject,
    });
  });
}
