import fc from 'fast-check';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readTable } from '@/server/tables/read';
import { unpackZip } from '@/server/tables/zip';
import { workbook } from '../support/workbook';

async function read(file: string | Uint8Array, options = {}): Promise<any> {
  const answer = await readTable(Buffer.from(file), options);
  return answer.ok ? answer.table : answer.message;
}

test.each([
  ['comma', 'a,b\n1,2\n', 'a|b/1|2'],
  ['semicolon', '1,5;2,5\r\n3,5;4,5\r\n', '1,5|2,5/3,5|4,5'],
  ['tab', 'a b\tc\r1\t2\r', 'a b|c/1|2'],
  ['space', ' 1.5   2\n10.5  30 \n', '1.5|2/10.5|30'],
  ['space', '1,5  2,5\n3,5  4,5\n', '1,5|2,5/3,5|4,5'],
  ['space', '1 "a  b" 2\n3 c 4\n', '1|a  b|2/3|c|4'],
  ['semicolon', 'Sales, 2031\n\na;b\n1;2\n', 'Sales, 2031/a|b/1|2'],
  ['comma', 'a, "b, c"\n1, 2\n', 'a|b, c/1| 2'],
  ['bar', 'sep=|\na|b,c\n', 'a|b,c'],
  ['comma', 'Ada Byron\nAlan Turing\n', 'Ada Byron/Alan Turing'],
])('the separator is found: %s in %j', async (separator, text, cells) => {
  const table = await read(text);
  expect(table.format.separator).toBe(separator);
  expect(table.rows.map((row: string[]) => row.join('|')).join('/')).toBe(cells);
});

test('quoted cells come back as they were written', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.string(), fc.string()), { maxLength: 5 }), async (pairs) => {
      const rows = [['a', 'b', 'c'], ...pairs.map((pair) => ['x', ...pair])];
      expect((await read(Papa.unparse(rows), { separator: 'comma' })).rows).toEqual(rows);
    }),
  ));

test.each(['utf8', 'utf16', 'windows-1252'])('text saved as %s reads the same', async (encoding) => {
  const text = 'ville;remarque\nGenève;la journée était très chaude\nNîmes;le marché est fermé en été\n';
  expect((await read(iconv.encode(text, encoding, { addBOM: true }))).rows).toEqual((await read(text)).rows);
});

test.each([
  ['windows-1252', '"Peña, Zoë"'],
  ['windows-1252', 'Niccolò'],
  ['shift_jis', '山田 太郎'],
  ['utf8', `${'a\n'.repeat(150_000)}Zoë`],
])('a single name in %s keeps its letters (%#)', async (encoding, text) => {
  const { rows } = await read(iconv.encode(text, encoding));
  expect(rows.at(-1)).toEqual([text.split('\n').at(-1)!.replaceAll('"', '')]);
});

test('blank rows are left out, and the others keep their numbers', async () => {
  expect((await read('a,b\n\n1,2\n , \n3,4\n')).rowNumbers).toEqual([1, 3, 5]);
});

test('a workbook is read from its fullest sheet, unless another is named', async () => {
  const data = [['day', 'n'], [null, null], [new Date('2031-02-03'), 1.5], [null]];
  const file = workbook({ Notes: [['See the next sheet']], Data: data });
  expect(await read(file)).toEqual({
    rows: [
      ['day', 'n'],
      ['2031-02-03', '1.5'],
    ],
    rowNumbers: [1, 3],
    format: { kind: 'xlsx', sheet: 'Data', sheets: ['Notes', 'Data'] },
  });
  expect((await read(file, { sheet: '1' })).rows).toEqual([['See the next sheet']]);
  expect(await read(file, { sheet: 'Gone' })).toMatch(/no sheet "Gone".*Notes, Data/);
});

test.each([
  ['', /empty/],
  ['a,b\n1,"2\n3,4\n', /Row 2 has a quote/],
  ['a\0\x01\x02', /not plain text/],
  ['1,2\n'.repeat(200_200), /200,000 rows/],
  ['1,'.repeat(1_001), /1,000 columns/],
  [workbook({ A: '<row r="150000"><c r="ALL150000"><v>1</v></c></row>' }), /25,000,000 cells/],
  [workbook({ A: [[1]] }).subarray(0, 200), /damaged/],
  [zipSync({ 'a.csv': new Uint8Array(1) }), /not an .xlsx/],
])('a file that is no table, or too large a one, is refused with the cause (%#)', async (file, message) => {
  expect(await read(file)).toMatch(message);
});

test('a zip is refused if it leaves its folder, unpacks past the limit, or understates its size', async () => {
  const unpack = async (zip: Uint8Array) => ((await unpackZip(zip, () => true)) as any).message;
  const stating = (size: number) => {
    const zip = Buffer.from(zipSync({ a: new Uint8Array(100_000) }));
    zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
    return zip;
  };
  for (const name of ['../a', '/a', 'b\\..\\..\\a']) {
    expect(await unpack(zipSync({ [name]: new Uint8Array(1) }))).toMatch(/outside its own folder/);
  }
  expect(await unpack(stating(2 ** 30))).toMatch(/limit of 250 MB/);
  expect(await unpack(stating(10))).toMatch(/damaged/);
});
