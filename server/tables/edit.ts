import iconv from 'iconv-lite';
import { SEPARATORS } from '../rules/separators';
import { QUOTED } from './delimited';
import type { Table } from './types';

/**
 * Rewrites cells of one column (from 0) of a delimited file, and leaves every other byte alone. `values` is by row
 * number, as `readTable` gave it, and holds only ASCII without quotes or line breaks.
 */
export function replaceCells(
  bytes: Uint8Array,
  { separator, encoding }: Extract<Table['format'], { kind: 'text' }>,
  column: number,
  values: Map<number, string>,
): Uint8Array {
  // Latin-1 carries the bytes of any encoding that extends ASCII, whether or not that encoding was guessed rightly.
  const codec = /^utf-?(16|32)/i.test(encoding) ? encoding : 'latin1';
  const text = iconv.decode(bytes, codec, { stripBOM: false });
  const [bom = ''] = /^(\uFEFF|\xEF\xBB\xBF)/.exec(text) ?? [];
  const mark = SEPARATORS[separator];
  const cells = new RegExp(`( *${QUOTED} *|[^${mark}\\r\\n]*)([${mark}]|\\r\\n?|\\n|$)`, 'g');
  let [rowNumber, position] = [1, 0];
  const edited = text.slice(bom.length).replace(cells, (whole, cell: string, end: string) => {
    const value = values.get(rowNumber);
    const written = value?.includes(mark) || cell.startsWith('"') ? `"${value}"` : value;
    const ahead = column - position;
    [rowNumber, position] = end === mark ? [rowNumber, position + 1] : [rowNumber + 1, 0];
    if (value === undefined) return whole;
    if (ahead === 0) return written + end;
    // A spreadsheet may have left out the empty cells at the end of a row.
    return ahead > 0 && end !== mark ? cell + mark.repeat(ahead) + written + end : whole;
  });
  return iconv.encode(bom + edited, codec);
}
