import Papa from 'papaparse';
import type { Download } from './protocol/spec';

export type Cell = string | number | null;

/** A spreadsheet download. Text that would run as a formula stays text, and the BOM tells Excel that it is UTF-8. */
export function csvDownload(name: string, rows: Cell[][]): Download {
  const content = `\uFEFF${Papa.unparse(rows, { escapeFormulae: /^([=+@\t\r]|-(?![\d.,]*$))/ })}\r\n`;
  return { file: { name: `${name.replace(/[/\\]/g, '-')}.csv`, type: 'text/csv; charset=utf-8', content } };
}
