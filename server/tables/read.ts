import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { LIMITS } from '../rules/limits';
import { ok, refuse, type Answer } from '../rules/refusal';
import { readDelimited } from './delimited';
import { readSpreadsheet } from './spreadsheet';
import type { Table, TableOptions } from './types';
import { isZip } from './zip';

/**
 * A short list of names fits every one-byte encoding equally well, so the commonest is the only such candidate. Any
 * other can be chosen.
 */
const CANDIDATES = ['ascii', 'utf-8', 'utf-16-le', 'utf-16-be', 'windows-1252', 'cp932', 'cp949', 'gb18030'];

const NOT_TEXT = refuse('bad-input', 'The file is not plain text. Save it as CSV or .xlsx.');

function readText(bytes: Uint8Array, options: TableOptions): Answer<{ table: Table }> {
  const encoding =
    options.encoding ?? chardet.detect(bytes, { includeEncodings: CANDIDATES, maxBytes: LIMITS.uploadBytes }).encoding;
  if (!encoding) return NOT_TEXT;
  if (!iconv.encodingExists(encoding)) return refuse('bad-input', `"${encoding}" is not a known encoding.`);
  const text = iconv.decode(bytes, encoding);
  if (text.includes('\0')) return NOT_TEXT;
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
