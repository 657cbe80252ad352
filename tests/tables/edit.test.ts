import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { SEPARATORS } from '@/server/rules/separators';
import { replaceCells } from '@/server/tables/edit';
import { readTable } from '@/server/tables/read';

const cell = fc.string({ unit: fc.constantFrom('a', 'é', ' ', ',', ';', '"', '\n', '\t'), maxLength: 5 });

test('replacing a cell changes that cell alone, and replacing none changes no byte', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(cell, cell, fc.constant('end')), { minLength: 1, maxLength: 5 }),
      fc.constantFrom('comma' as const, 'semicolon' as const, 'tab' as const),
      fc.constantFrom('UTF-8', 'windows-1252', 'UTF-16LE'),
      fc.constantFrom('\n', '\r\n'),
      fc.tuple(fc.nat(), fc.nat(2), fc.boolean()),
      async (rows, separator, encoding, newline, [pick, column, addBOM]) => {
        const text = Papa.unparse(rows, { delimiter: SEPARATORS[separator], newline });
        const bytes = iconv.encode(text, encoding, { addBOM });
        const format = { kind: 'text' as const, separator, encoding };
        const { table: before }: any = await readTable(bytes, format);
        const row = pick % rows.length;
        const edited = replaceCells(bytes, format, column, new Map([[before.rowNumbers[row], '7,5']]));
        const { table: after }: any = await readTable(edited, format);
        expect(after.rows).toEqual(before.rows.with(row, before.rows[row].with(column, '7,5')));
        expect(replaceCells(bytes, format, column, new Map())).toEqual(bytes);
      },
    ),
  );
});

test('a row that stops short is extended, and blank rows are counted', () => {
  const format = { kind: 'text', separator: 'comma', encoding: 'UTF-8' } as const;
  expect(String(replaceCells(Buffer.from('a,b,c\n\nx\n'), format, 2, new Map([[3, '1']])))).toBe('a,b,c\n\nx,,1\n');
});
