import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDataFile } from '@/server/labs/data-file';
import { writeFolder } from '@/server/labs/import/folder';
import { importTable } from '@/server/labs/import/import-table';
import { targetBetween } from '@/server/labs/import/target';
import { parseLab } from '@/server/labs/read';
import { reaches, roundScore } from '@/server/rules/points';
import { csv, flats } from '../../support/tables';
import { workbook } from '../../support/workbook';

/** Imports a file, and reads the folder back as a server would. */
async function made(file: string | Buffer, choices = {}, { test, earlier }: any = {}): Promise<any> {
  const { preview, planned } = await importTable({
    data: Buffer.from(file),
    test: test && Buffer.from(test),
    choices,
    earlier,
  });
  if (!planned.ok) return planned.message;
  const { lab } = parseLab(writeFolder(planned.plan, { title: 'T', ...choices })) as any;
  const { sets, order } = (await readDataFile(lab.spec, lab.files['data.csv'])) as any;
  const next: any = { train: 0, live: 0, final: 0 };
  const rows = order.map((set: string) => sets[set][next[set]++]);
  const names = [...lab.spec.features, lab.spec.label];
  return { ...preview.lab, table: preview.table, warnings: preview.warnings.join('\n'), lab, sets, order, rows, names };
}

const column = (cells: string[]) => csv([['v', 'y'], ...cells.map((cell, i) => [`"${cell}"`, String(i * i + 3)])]);
const heldOut = ({ sets }: any) => [...sets.live, ...sets.final];
const table = flats(40);
const body = table.slice(1);

describe('reading', () => {
  test.each([
    ['semicolons and decimal commas', csv(table, ';').replaceAll('.', ',')],
    ['tabs, a byte-order mark and blank lines', `\uFEFF${csv(table, '\t').replaceAll('\n', '\r\n\r\n')}`],
    ['a title above the header', `Rents, spring survey\nSource:,own\n\n${csv(table)}`],
    [
      'group names above the header and units below',
      csv([['flat', '', '', 'price'], table[0]!, ['m2', '', '', 'EUR'], ...body]),
    ],
    ['dashes for units', csv([table[0]!, ['-', '-', '-', '-'], ...body])],
    ['a remark that never changes', csv(table.map((row, i) => [...row, i ? 'checked' : 'remark']))],
    ['a row of totals', csv([...table, ['Total', '80', '', '9000']])],
    ['an unnamed column of row numbers', csv(table.map((row, i) => [i ? `"${i}"` : '""', ...row]))],
    ['row names with no cell in the header', csv(table.map((row, i) => (i ? [`${i}`, ...row] : row)))],
    [
      'ids and free text',
      csv(table.map((row, i) => [i ? `${900 - 7 * i}` : 'flatId', i ? `Note ${i}` : 'note', ...row])),
    ],
    [
      'empty columns and rows in a workbook',
      workbook({ A: [[null], ...table.map((row) => [null, ...row, null]), [null]], B: [] }),
    ],
  ])('a file with %s gives the rows of the clean one', async (_, file) => {
    const [clean, quirky] = [await made(csv(table)), await made(file)];
    expect(quirky.lab.files['data.csv']).toBe(clean.lab.files['data.csv']);
    expect(quirky.table.rows).toBe(40);
  });

  test('aligned text with no header keeps its first row, and columns go by number', async () => {
    const lab = await made(body.map(([a, b, , c]) => ` ${a!.padStart(7)}   ${b} ${c!.padStart(8)}\n`).join(''), {
      label: '1',
    });
    expect(lab.names).toEqual(['column 2', 'column 3', 'column 1']);
    expect(lab.rows).toHaveLength(40);
  });

  test.each([
    [
      ['1,234.5', '−2', '(3)', '4e1', '５', '6-'],
      [1234.5, -2, -3, 40, 5, -6],
    ],
    [
      ['1.234,5', '2,5', '1 000', '1.000', '7', '8'],
      [1234.5, 2.5, 1000, 1000, 7, 8],
    ],
    [
      ['$5', '$1.50', '-$2', '$7', '$8', '$9'],
      [5, 1.5, -2, 7, 8, 9],
    ],
    [
      ['5 kg', '6kg', '7 kg', 'NA', '?', ''],
      [5, 6, 7, NaN, NaN, NaN],
    ],
    [
      ['1970-01-03', '1970/1/2', '4 Jan 1970', 'Jan 5, 1970', '1970-01-01T12:00Z', '1970-02'],
      [2, 1, 3, 4, 0.5, 31],
    ],
    [
      ['2/1/1970', '13/1/1970', '1.2.70', '3/1/1970 6:00 PM', '1/1/1970', '1/1/1970'],
      [1, 12, 31, 2.75, 0, 0],
    ],
    [
      ['yes', 'No', 'YES.', 'no', 'Yes', ''],
      [1, 0, 1, 0, 1, NaN],
    ],
  ])('%j is read as %j', async (cells, values) => {
    expect((await made(column(cells), { gaps: 'nan' })).rows.map((row: number[]) => row[0])).toEqual(values);
  });

  test.each([
    [['5', '1,234', '7', '8', '9', '10'], /row 3, column "v", "1,234" may be/, { decimal: 'comma' }],
    [
      ['1/1/2030', '1/2/2030', '1/3/2030', '1/4/2030', '1/5/2030', '1/6/2030'],
      /row 3, column "v".*day or the month/,
      { dateOrder: 'day-first' },
    ],
    [['5', '6', 'about 7', '8', '9', '10', '11'], /row 4, column "v", "about 7" is not a number/, { skipRows: [4] }],
    [['5', '6', '7', '8', '9', '1e999'], /row 7, column "v"/, { missing: ['1e999'] }],
  ])('%j gets a message that names the cell, and a choice settles it', async (cells, message, choice) => {
    expect(await made(column(cells))).toMatch(message);
    expect((await made(column(cells), choice)).rows).toHaveLength(6);
  });

  test('a row of the wrong length, an unclear point, an unknown column and an unfit metric are named', async () => {
    expect(await made(`${csv(table)}1,2\n`)).toMatch(/Row 42.*2 cells where the table has 4/);
    expect(await made('x;y\n1.500;1\n2.250;5\n900;3\n')).toMatch(/row 2, column "x".*decimal mark/);
    expect(await made(csv(table), { label: 'cost' })).toMatch(/no column "cost".*area, floor/);
    expect(await made(csv(table), { label: 'district', metric: 'mse' })).toMatch(/holds words/);
    expect(await made(csv(table), { label: 'district', metric: 'roc-auc' })).toMatch(/3 classes/);
  });

  test('categories become named features, and a row with no label is reported', async () => {
    const lab = await made(csv(table.with(3, ['50', '1', 'North', 'NA'])));
    expect(lab.features).toEqual(['area', 'floor', 'district=Harbour', 'district=North', 'district=Old town']);
    expect(lab.table).toMatchObject({ rows: 40, missingCells: 1 });
    expect(lab.warnings).toContain('no label: 1 row (row 4)');
  });

  test('a date column that has lost its format is still dates', async () => {
    const lab = await made('date,y\n25570,4\n25571,9\n19700104,3\n25573,7\n25574,1\n25575,5\n');
    expect([lab.method, lab.rows.map((row: number[]) => row[0])]).toEqual(['time', [1, 2, 3, 4, 5, 6]]);
  });

  test('a column that counts up is a feature when it is the only one', async () => {
    expect((await made('x,y\n0,3\n1,5\n2,8\n3,9\n4,12\n5,13\n')).features).toEqual(['x']);
  });

  test('gaps are filled from training rows only', async () => {
    const lab = await made('x,y\n10,1\n,5\n30,2\n20,9\n', {}, { test: 'y,x\n4,900\n6,\n7,900\n8,900\n' });
    expect(lab.rows.map((row: number[]) => row[0])).toEqual([10, 20, 30, 20, 900, 20, 900, 900]);
  });

  test('names stay text in data.csv, lab.yaml and the brief', async () => {
    const lab = await made(
      csv([['=1+1', '{{x}}|`', 'set', 'a: #b'], ...body.map(([a, b, , c], i) => [a!, b!, `${i % 7}`, c!])]),
    );
    expect(lab.names).toEqual(['=1+1', '{{x}}|`', 'set', 'a: #b']);
    expect(lab.lab.files['data.csv']).toMatch(/^"'=1\+1"/);
    expect(lab.lab.lesson.brief).not.toContain('{{x}}');
  });
});

describe('splitting', () => {
  test('30% is held out, a third of it live, and under 60 held-out rows there is no final set', async () => {
    expect((await made(csv(flats(200)))).split).toEqual({ train: 140, live: 20, final: 40 });
    expect((await made(csv(flats(196)))).split).toEqual({ train: 137, live: 59, final: 0 });
  });

  test('classes keep their shares, even in a file sorted by its label', async () => {
    const lab = await made(
      csv(Array.from({ length: 90 }, (_, i) => [`${(i * 37) % 101}`, ['ash', 'elm', 'oak'][Math.floor(i / 30)]!])),
    );
    expect([0, 1, 2].map((label) => heldOut(lab).filter((row) => row[1] === label).length)).toEqual([9, 9, 9]);
    expect(lab.lab.spec).toMatchObject({ metric: 'accuracy', classes: ['ash', 'elm', 'oak'] });
  });

  test('rows in order of a date are split by time, with each day on one side', async () => {
    const day = (i: number) => new Date(Date.UTC(2030, 0, 1 + Math.floor(i / 3))).toJSON().slice(0, 10);
    const lab = await made(csv(table.map((row, i) => [i ? day(i) : 'day', ...row])));
    expect(lab.method).toBe('time');
    expect(Math.max(...lab.sets.train.map((row: number[]) => row[0]))).toBeLessThan(
      Math.min(...heldOut(lab).map((row) => row[0])),
    );
  });

  test('every row is in one set, and duplicates share theirs, whatever their ids', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.nat(199), { maxLength: 80 }),
        fc.constantFrom('random', 'stratified'),
        async (copies, split) => {
          const [header, ...rows] = flats(200);
          const all = [...rows, ...copies.map((i) => rows[i]!)];
          const lab = await made(csv([['id', ...header!], ...all.map((row, i) => [`${i}`, ...row])]), { split });
          expect(lab.rows).toHaveLength(all.length);
          copies.forEach((original, i) => expect(lab.order[200 + i]).toBe(lab.order[original]));
        },
      ),
      { numRuns: 15 },
    ));

  test('rows in both files are reported and kept, or taken out of training on request', async () => {
    const files = [csv(table.slice(0, 31)), { test: csv([table[0]!, ...table.slice(29)]) }] as const;
    const kept = await made(files[0], {}, files[1]);
    expect(kept.split).toEqual({ train: 30, live: 12, final: 0 });
    expect(kept.warnings).toMatch(/both files: 2 training rows \(row 30, row 31\)/);
    expect((await made(files[0], { sharedRows: 'drop' }, files[1])).split.train).toBe(28);
  });

  test("a lab's own data.csv keeps its split when it is imported again", async () => {
    const first = await made(csv(flats()), { split: 'stratified' });
    expect((await made(first.lab.files['data.csv'])).order).toEqual(first.order);
  });
});

describe('corrected data', () => {
  const [header, ...original] = flats(240);

  test('no row once shown is held out, however rows are changed, dropped, repeated or moved', async () => {
    const earlier = await made(csv(flats(240)));
    const edits = fc.array(fc.tuple(fc.nat(200), fc.constantFrom('label', 'feature', 'drop', 'repeat')), {
      maxLength: 30,
    });
    await fc.assert(
      fc.asyncProperty(edits, fc.boolean(), async (changes, reversed) => {
        const rows = original.map((cells, i) => [...cells.slice(0, 3), `${i + 1000}`, cells[3]!]);
        for (const [i, change] of changes) {
          if (change === 'label') rows[i]![4] = `${5000 + i}`;
          if (change === 'feature') rows[i]![1] = '9';
          if (change === 'drop') rows.splice(i, 1);
          if (change === 'repeat') rows.push([...rows[i]!]);
        }
        // A column that the earlier version lacks can't help the matching, so it tells the truth about each row.
        const file = csv([header!.toSpliced(3, 0, 'origin'), ...(reversed ? rows.reverse() : rows)]);
        const later = await made(file, { columns: [{ column: 'origin', use: 'keep' }] }, { earlier });
        for (const row of heldOut(later)) expect(earlier.order[row.at(-2) - 1000]).not.toBe('train');
        expect(heldOut(later).length).toBeGreaterThanOrEqual(72 - changes.length);
      }),
      { numRuns: 30 },
    );
  });

  test('a whole column can be corrected, and filled gaps are recognised', async () => {
    const gapped = original.map((row, i) => (i % 9 ? row : row.with(0, '')));
    const earlier = await made(csv([header!, ...gapped]));
    const later = await made(
      csv([header!, ...gapped.map((row) => row.with(3, `${Number(row[3]) / 100}`))]),
      {},
      { earlier },
    );
    expect(later.order).toEqual(earlier.order);
    expect(later.rows.map((row: number[]) => row[0])).toEqual(earlier.rows.map((row: number[]) => row[0]));
  });

  test('a column that was left out stays out, and one of codes stays a category', async () => {
    const columns = [
      { column: 'district', use: 'drop' },
      { column: 'floor', use: 'category' },
    ];
    const earlier = await made(csv(flats()), { columns });
    expect((await made(csv(flats()), {}, { earlier })).lab.files['data.csv']).toBe(earlier.lab.files['data.csv']);
  });

  test('a file of other rows is refused', async () => {
    const earlier = await made(csv(flats(240)));
    const other = original.map((_, i) => [`${500 + i}`, '7', 'Hill', `${-i}`]);
    expect(await made(csv([header!, ...other]), {}, { earlier })).toMatch(/split can't be kept/);
  });
});

describe('leaks', () => {
  const leaksWith = async (name: string, cell: (row: string[], i: number) => unknown, label = 'rent') => {
    const lab = await made(csv(flats().map((row, i) => [i ? String(cell(row, i)) : name, ...row])), { label });
    return lab.leaks.map(({ features }: any) => features);
  };

  test('a near copy of the label, a sum and a code for the class are pointed out, and a fair column is not', async () => {
    expect(await leaksWith('tax', (row, i) => Number(row[3]) / 5 + (i % 9))).toEqual([['tax']]);
    expect(await leaksWith('rest', (row) => Number(row[3]) - 10 * Number(row[0]))).toEqual([['rest', 'area']]);
    expect(await leaksWith('zone', (row) => row[2]!.length, 'district')).toContainEqual(['zone']);
    expect(await leaksWith('age', (_, i) => (i * 13) % 50)).toEqual([]);
  });
});

test('a proposed target is reached by the reference and missed by the starter, on both sets', () => {
  const score = fc.double({ min: 1e-6, max: 1e6, noNaN: true });
  const scores = fc.record({ live: score, final: score });
  fc.assert(
    fc.property(fc.constantFrom('mse', 'r2'), scores, scores, (metric, baseline, reference) => {
      const target = targetBetween(metric, baseline, reference);
      fc.pre(target !== null);
      const results = [baseline, reference].flatMap(({ live, final }) => [live, final]);
      expect(results.map((each) => reaches(metric, roundScore(each), target!))).toEqual([false, false, true, true]);
    }),
  );
});
