import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readClassList, withoutRepeats } from '@/server/grades/lms/read';
import { NOBODY, pairUp } from '@/server/grades/roster/people';
import { rosterFile } from '../support/rosters';
import { workbook } from '../support/workbook';

const NAMES = ['Zoë Peña', "Seán O'Neil", 'Jörg Müller'];

async function read(file: Uint8Array | string): Promise<any> {
  const list = await readClassList(Buffer.from(file));
  const distinct = list.ok ? withoutRepeats(list.people) : list;
  return distinct.ok ? distinct.people.map(({ cells, rowNumber, ...person }) => person) : distinct.message;
}

describe.each([
  ['canvas.csv', 'Canvas', { studentId: '0012345', login: 'zpena', lmsId: '901', section: 'ML 01' }],
  ['moodle.csv', 'Moodle', { studentId: '0012345', email: 'zpena@example.edu' }],
  ['blackboard.xls', 'Blackboard', { studentId: '0012345', login: 'zpena' }],
  ['classroom.csv', 'Google Classroom', { email: 'zpena@example.edu' }],
  ['plain.csv', null, { studentId: '0012345', email: 'zpena@example.edu' }],
])('%s', (name, lms, ids) => {
  const file = rosterFile(name);
  const text = iconv.decode(file, lms === 'Blackboard' ? 'utf16' : 'utf8');

  test('gives its students and nobody else, with IDs as text', async () => {
    expect(await readClassList(file)).toMatchObject({ header: { lms } });
    const people = await read(file);
    expect(people.map(({ name }: any) => name)).toEqual(NAMES);
    expect(people[0]).toEqual({ ...NOBODY, name: 'Zoë Peña', ...ids });
  });

  test.each([
    ['a BOM', iconv.encode(text, 'utf8', { addBOM: true })],
    ['Windows-1252', iconv.encode(text, 'windows-1252')],
    ['UTF-16', iconv.encode(text, 'utf16be', { addBOM: true })],
    ['separate accents', text.normalize('NFD')],
    ['a title and blank rows', `Machine Learning, spring\n\n${text}\n\n`],
  ])('gives the same people with %s', async (_, variant) => {
    expect(await read(variant)).toEqual(await read(file));
  });
});

test.each([
  'Peña, Zoë',
  'Françoise Lefèvre\nJoão Simões',
  'Søren Åberg\nAnn Lee\nBob Ray',
  'Iñaki Muñoz\nŠárka O’Neil',
])('a very short list in Windows-1252 keeps its accents: %j', async (text) =>
  expect(await read(iconv.encode(text, 'windows-1252'))).toEqual(await read(text)),
);

test.each([
  ['Zoë Peña\n', { name: 'Zoë Peña' }],
  ['Peña, Zoë\nLee, Ann', { name: 'Zoë Peña' }],
  ['"Peña, Zoë"\n"Lee, Ann"', { name: 'Zoë Peña' }],
  ['Name\nPeña, Zoë\nLee, Ann', { name: 'Zoë Peña' }],
  ['1. Zoë Peña\n2. Ann Lee', { name: 'Zoë Peña' }],
  ['Zoë Peña <ZPena@example.edu>', { name: 'Zoë Peña', email: 'zpena@example.edu' }],
  ['```\nZoë Peña\n```', { name: 'Zoë Peña' }],
  ['Name,ID\nZoë Peña,7.0', { name: 'Zoë Peña', studentId: '7' }],
  ['Last Name,First Name,Email Address\nFecha,,\nPeña,Zoë,', { name: 'Zoë Peña' }],
  ['007\tZoë\tPeña', { name: 'Zoë Peña', studentId: '007' }],
  ['z@example.edu, a@example.edu', { email: 'z@example.edu' }],
  ['Surname;First name;ID number\nPeña;Zoë;007', { name: 'Zoë Peña', studentId: '007' }],
])('a plain list may be %j', async (text, first) => {
  expect((await read(text))[0]).toEqual({ ...NOBODY, ...first });
});

test('a workbook is read like text', async () => {
  const rows = [
    ['Name', 'ID'],
    ['Zoë Peña', '007'],
  ];
  expect(await read(workbook({ Grades: rows }))).toEqual([{ ...NOBODY, name: 'Zoë Peña', studentId: '007' }]);
});

test.each([
  ['Name,ID\nAnn Lee,1.23457E+11', 'Row 2 has the ID 1.23457E+11'],
  ['Name,ID\nLee, Ann,7\nBob Ray,8', 'Row 2 has more cells'],
  ['Name,ID\nAnn Lee,7\nBob Ray,7', 'Rows 2 and 3 give Ann Lee and Bob Ray the same ID'],
  ['Ann Lee\nAnn Lee', 'Rows 1 and 2 are both'],
  ['Nom;Courriel\nAnn Lee;a@example.edu', 'neither a known header'],
  ['Name,Email\n', 'no students'],
  [Array.from({ length: 5_001 }, (_, id) => `s${id}\n`).join(''), 'limit of 5,000'],
])('what is ambiguous or too long is refused with its cause (%#)', async (text, cause) => {
  expect(await read(text)).toContain(cause);
});

test.each([
  ['a new name', { name: 'Ann Lee', studentId: '0012345' }, { name: 'Anna Ray', studentId: '0012345' }, 1],
  ['lost zeros', { name: 'Ann Lee', studentId: '0012345' }, { name: 'Ann Lee', studentId: '12345' }, 1],
  ['an address as a username', { email: 'a@example.edu' }, { login: 'A@example.edu' }, 1],
  ['a name and nothing against it', { name: 'Zoë Peña' }, { name: 'pena zoe', studentId: '7' }, 1],
  ['a namesake', { name: 'Ann Lee', studentId: '0012345' }, { name: 'Ann Lee', studentId: '0012346' }, 0],
  ['a reused line number', { name: 'Ann Lee', studentId: '3' }, { name: 'Bob Lee', studentId: '3' }, 0],
])('two records are paired or not, given %s', (_, a, b, pairs) => {
  expect(pairUp([{ ...NOBODY, ...a }], [{ ...NOBODY, ...b }]).size).toBe(pairs);
});
