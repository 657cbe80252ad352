import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { ok, refuse, type Answer, type Refusal } from '../rules/refusal';
import { refuseSize } from './size';
import type { Table } from './types';
import { unpackZip } from './zip';

const LAST_EXCEL_ROW = 2 ** 20;

/** The reader pads a sheet to a full rectangle, so one far-off cell in a small file could fill the memory. */
function refuseSpread(sheetXml: string): Refusal | undefined {
  let [rows, columns] = [0, 0];
  for (const [tag, letters, digits] of sheetXml.matchAll(/<[^<>]*?\sr=["']([A-Z]*)(\d+)["'][^<>]*>/g)) {
    const holdsValue = letters && !tag.endsWith('/>');
    if (holdsValue || Number(digits) > LAST_EXCEL_ROW) rows = Math.max(rows, Number(digits));
    if (holdsValue) columns = Math.max(columns, columnNumber(letters));
  }
  return refuseSize(rows, columns);
}

function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

function cellText(value: unknown): string {
  if (!(value instanceof Date)) return String(value ?? '');
  // A spreadsheet keeps time as a fraction of a day, which is rarely a whole second.
  const rounded = new Date(Math.round(value.getTime() / 1000) * 1000);
  return (rounded.toJSON() ?? '').replace(/(T00:00:00)?\.000Z$/, '');
}

/** Reads the named sheet, or else the one with the most cells, since notes often come first. */
export async function readSpreadsheet(bytes: Uint8Array, wanted?: string): Promise<Answer<{ table: Table }>> {
  const unpacked = await unpackZip(bytes, (path) => /\.(xml|rels)$/.test(path));
  if (!unpacked.ok) return unpacked;
  if (![...unpacked.files.keys()].some((path) => path.startsWith('xl/'))) {
    return refuse('bad-input', 'This is a zip, but not an .xlsx workbook. Unpack it, or save it as .xlsx or CSV.');
  }
  for (const xml of unpacked.files.values()) {
    const refusal = xml.includes('sheetData') && refuseSpread(xml.toString('latin1'));
    if (refusal) return refusal;
  }
  let workbook;
  try {
    // Packed again, so that the reader sees only what passed the checks above.
    workbook = await readWorkbook(zipSync(Object.fromEntries(unpacked.files), { level: 0 }).buffer as ArrayBuffer);
  } catch (error) {
    return refuse('bad-input', `The workbook can't be read: ${(error as Error).message.slice(0, 200)}`);
  }
  const sheets = workbook.map(({ sheet }) => sheet);
  const sizes = workbook.map(({ data }) => data.length * (data[0]?.length ?? 0));
  const chosen =
    wanted === undefined
      ? workbook[sizes.indexOf(Math.max(...sizes))]
      : (workbook[sheets.indexOf(wanted)] ?? workbook[Number(wanted) - 1]);
  if (!chosen) return refuse('bad-input', `There is no sheet "${wanted ?? 1}". The sheets are: ${sheets.join(', ')}.`);
  const table: Table = { rows: [], rowNumbers: [], format: { kind: 'xlsx', sheet: chosen.sheet, sheets } };
  chosen.data.forEach((row, index) => {
    if (row.every((value) => value === null)) return;
    table.rows.push(row.map(cellText));
    table.rowNumbers.push(index + 1);
  });
  return ok({ table });
}
