import { expect, test } from 'vitest';
import { readDataFile } from '../../server/labs/data-file';
import { accepted, lineWith, refusal } from './authoring';

const spec = { ...lineWith().spec, features: ['größe', 'b, c'], label: 'y' };
const HEADER = 'größe,"b, c",y,set\n';
const CLEAN = `${HEADER}1.5,,3,train\n-0.00002,1234.5,0,live\n7,8,9,final\n`;

test.each([
  ['as written', CLEAN],
  ['with Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
  ['with old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['with mixed line ends', CLEAN.replace('\n', '\r\n')],
  ['with semicolons and decimal points', 'größe;b, c;y;set\n1.500;;3;train\n-2e-5;1234.5;0;live\n7;8;9;final\n'],
  ['with no last line end', CLEAN.trimEnd()],
  ['with empty rows and columns', `,,,,\n${CLEAN.replaceAll('\n', ',\n')},,,,\n\n`],
  ['with its header in another encoding', CLEAN.replace('öß', '\uFFFD\uFFFD')],
  ['with tabs and capitals', 'Größe\tb, c\tY\tSet\n1.5\t \t3\tTrain\n-2E-05\t1234.5\t0\tLIVE\n7\t8\t9\tfinal \n'],
  ['with decimal commas', 'sep=;\ngröße;b, c;y;set\n1,500;;3;train\n-2,00E-05;1234,5;0;live\n7;8;9;final\n'],
  ['with quoted cells', `${HEADER}"1,5","","3","train"\n"-0,00002","1234,5",0,live\n7,8,9,final\n`],
])('data.csv gives the same rows %s', async (_, text) => {
  expect(accepted(await readDataFile(spec, text)).sets).toEqual({
    train: [[1.5, NaN, 3]],
    live: [[-0.00002, 1234.5, 0]],
    final: [[7, 8, 9]],
  });
});

test.each([
  ['"b, c",größe,y,set\n', /row 1: column 1 is headed "b, c", not "größe"/],
  ['1,2,3,train\n', /row 1: column 1 is headed "1"/],
  [`${HEADER}1,2,3,train\n1,red,3,train\n`, /row 3: "red" under "b, c" is not a plain number/],
  [`${HEADER}"1,234",2,3,train\n`, /row 2: "1,234" under "größe"/],
  ['größe;b, c;y;set\n4.120;2,5;3;train\n', /row 2: "4.120" under "größe" is not a plain number, such as 1234,5/],
  [HEADER.replace('set', 'set,notes'), /row 1: column 5 is headed "notes", which is one too many/],
  [`${HEADER}Infinity,2,3,train\n`, /row 2: "Infinity"/],
  [`${HEADER}1,2,,train\n`, /row 2: the label is missing/],
  [`${HEADER}1,2,3,test\n`, /row 2: "set" must be train, live or final, not "test"/],
  [`${HEADER}1,5,2,3,train\n`, /row 2: it has 5 cells, and the header has 4/],
  [`${HEADER}1,2,train\n`, /row 2: it has 3 cells/],
])('a faulty file is refused with its row (%#)', async (text, message) => {
  expect(refusal(await readDataFile(spec, text))).toMatch(message);
});

test('a label must be one of the classes', async () => {
  const answer = await readDataFile({ ...spec, classes: ['no', 'yes'] }, `${HEADER}1,2,0.5,train\n`);
  expect(refusal(answer)).toMatch(/row 2: the label 0.5 is not a class number from 0 to 1/);
});

test('a file is read whole up to the row limit, and refused past it', async () => {
  const full = `${HEADER}${'1,2,3.25,train\n'.repeat(200_000)}`.replaceAll('\n', '\r\n');
  const { train } = accepted(await readDataFile(spec, full)).sets;
  expect(train.filter((row) => row[2] === 3.25)).toHaveLength(200_000);
  expect(refusal(await readDataFile(spec, `${full}1,2,3,live\r\n`))).toMatch(/the limit is 200,000 rows/);
});
