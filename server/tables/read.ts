import { isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { LIMITS } from '../rules/limits';
import { ok, refuse, type Answer } from '../rules/refusal';
import { readDelimited } from './delimited';
import { readSpreadsheet } from './spreadsheet';
import type { Table, TableOptions } from './types';
import { isZip } from './zip';

/** chardet takes about a second a megabyte. */
const DETECTION_BYTES = 256 * 1024;

const SURE_PERCENT = 90;

function guessEncoding(bytes: Uint8Array, likely?: string): string | undefined {
  const [best] = chardet.analyse(bytes.subarray(0, DETECTION_BYTES));
  return best && (!likely || best.confidence >= SURE_PERCENT) ? best.name : likely;
}

function readText(bytes: Uint8Array, options: TableOptions): Answer<{ table: Table }> {
  const encoding = options.encoding ?? (isUtf8(bytes) ? 'UTF-8' : guessEncoding(bytes, options.likelyEncoding));
  if (!encoding || !iconv.encodingExists(encoding))
    return refuse('bad-input', `"${encoding}" is not a known encoding.`);
  const text = iconv.decode(bytes, encoding);
  if (text.includes('\0')) {
    return refuse('bad-input', 'The file has NUL bytes, so it is not plain text. Save it as CSV or .xlsx.');
  }
  const read = readDelimited(text, options.separator);
  if (!read.ok) return read;
  const { rows, rowNumbers, separator } = read;
  return ok({ table: { rows, rowNumbers, format: { kind: 'text', separator, encoding } } });
}

/** Reads CSV, TSV, space-aligned text or .xlsx, told apart by content. A large file takes seconds of CPU. */
export async function readTable(bytes: Uint8Array, options: TableOptions = {}): Promise<Answer<{ table: Table }>> {
  if (bytes.length > LIMITS.uploadBytes) {
    return refuse('bad-input', `The file is over the limit of ${LIMITS.uploadBytes / 2 ** 20} MB.`);
  }
  const read = isZip(bytes) ? await readSpreadsheet(bytes, options.sheet) : readText(bytes, options);
  if (!read.ok || read.table.rows.length > 0) return read;
  return refuse('bad-input', `The ${read.table.format.kind === 'xlsx' ? 'sheet' : 'file'} is empty.`);
}
