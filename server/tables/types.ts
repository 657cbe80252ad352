import type { Separator } from '../rules/separators';

/** Whatever is left out is guessed. */
export interface TableOptions {
  separator?: Separator | undefined;
  encoding?: string | undefined;
  /** A sheet's name, or its number from 1. */
  sheet?: string | undefined;
}

/** A file's rows, title and header included. Blank rows are left out. */
export interface Table {
  /** Cells as they were written, untrimmed. A spreadsheet's dates are ISO 8601. */
  rows: string[][];
  /** Where each row is in the file, from 1, as a spreadsheet would number it. */
  rowNumbers: number[];
  format: { kind: 'text'; separator: Separator; encoding: string } | { kind: 'xlsx'; sheet: string; sheets: string[] };
}
