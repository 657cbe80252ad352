import type { Chore } from '../../cluster/chores';
import { LIMITS } from '../../rules/limits';
import { ok, refuse, type Answer, type Refusal } from '../../rules/refusal';
import { readTable } from '../../tables/read';
import type { Table } from '../../tables/types';
import { IDS, labelOf, nameKey, NOBODY, OWN_IDS, type Person } from '../roster/people';
import { findHeader, type Field, type Header } from './header';

export interface Listed extends Person {
  rowNumber: number;
  cells: string[];
}

/** A roster or an LMS gradebook. */
export interface ClassList {
  table: Table;
  header: Header | null;
  people: Listed[];
  /** Rows below the header that are nobody: points, dates and test students. */
  others: Listed[];
}

const MOST_CHARACTERS = 254;
const EMAIL = /[^\s<>(),;:"]+@[^\s<>(),;:"]+/g;
const NO_VALUE = /^(-+|#?n\/a|null|\?)$/i;
const ROW_LABEL = /^(date|points|points possible|average class|average|totals?)?$/i;

function tidy(cell = ''): string {
  const text = cell
    .normalize('NFC')
    .replace(/[\u200B\uFEFF]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return NO_VALUE.test(text) ? '' : text;
}

/** "Peña, Zoë" becomes "Zoë Peña". */
function spoken(name: string): string {
  const [last = '', first = '', ...rest] = name.split(',').map(tidy).filter(Boolean);
  return rest.length > 0 || /^(jr|sr|ii|iii|iv)\.?$/i.test(first) ? name : tidy(`${first} ${last}`);
}

function refuseRow(rowNumber: number, problem: string): Refusal {
  return refuse('bad-input', `Row ${rowNumber} ${problem}`);
}

function underHeader({ titles, columns }: Header, cells: string[]): Person[] | string {
  const isOneColumn = titles.filter(Boolean).length === 1 && titles[0] !== '';
  if (!isOneColumn && cells.slice(titles.length).some((cell) => cell.trim()))
    return 'has more cells than the header. Put quotes around a name with a comma in it.';
  const read = (field: Field): string =>
    tidy(isOneColumn && columns[field] === 0 ? cells.join() : cells[columns[field]]);
  // Spreadsheets keep leading zeros when an ID is written ="007" or '007, and scripts turn 7 into 7.0.
  const id = (field: Field): string =>
    read(field)
      .replace(/^="(.*)"$|^'/, '$1')
      .replace(/^(\d+)\.0$/, '$1');
  const [email = '', ...more] = read('email').match(EMAIL) ?? [];
  if (read('email') && (!email || more.length > 0))
    return `has "${read('email').slice(0, 60)}" where one email address should be.`;
  const name =
    columns.first >= 0 && columns.last >= 0
      ? tidy(`${read('first')} ${read('last')}`)
      : tidy(`${read('first')} ${spoken(read('name'))} ${read('last')}`);
  const ids = { studentId: id('studentId'), login: id('login'), lmsId: id('lmsId') };
  return [{ name, ...ids, email: email.toLowerCase(), section: read('section') }];
}

/** With no header, a word with an @ is an address, a word with a digit is an ID, and the rest is the name. */
function bare(cells: string[]): Person[] | string {
  const line = cells.map((cell, index) => (index > 0 && /^\s/.test(cell) ? `,${cell}` : ` ${cell}`)).join('');
  const emails = line.toLowerCase().match(EMAIL) ?? [];
  const rest = line.replace(EMAIL, ' ').replace(/^\s*\d{1,3}[.)]\s|[<>();"]/g, ' ');
  const ids = rest.match(/[^\s,]*\d[^\s,]*/g) ?? [];
  const name = spoken(ids.reduce<string>((text, id) => text.replace(id, ' '), rest));
  if (emails.length > 1 && !name && ids.length === 0) return emails.map((email) => ({ ...NOBODY, email }));
  if (emails.length > 1 || ids.length > 1)
    return 'has more than one ID or address. Put one student on each row, under a header such as Name, Student ID, Email.';
  return [{ ...NOBODY, name, email: emails[0] ?? '', studentId: ids[0] ?? '' }];
}

function isStudent(person: Person, cells: string[], header: Header | null): boolean {
  if (header?.lms === 'Canvas' && person.name === 'Test Student') return false;
  if (IDS.some((kind) => person[kind])) return !person.login.endsWith('_previewuser');
  // An LMS labels its rows of dates and points in its user's language, and never gives them a first name.
  if (header?.lms) return Boolean(cells[header.columns.first]?.trim());
  return !ROW_LABEL.test(nameKey(person.name));
}

function faultIn(person: Person): string | undefined {
  if (Object.values(person).some(({ length }) => length > MOST_CHARACTERS))
    return `has a cell of more than ${MOST_CHARACTERS} characters.`;
  const rounded = IDS.map((kind) => person[kind]).find((id) => /^\d([.,]\d+)?e\+\d+$/i.test(id));
  return rounded && `has the ID ${rounded}, which a spreadsheet has rounded. Use the file as the LMS gave it.`;
}

/** Somebody in two sections is listed twice, but two people with one identifier can't be told apart. */
export function withoutRepeats(people: Listed[]): Answer<{ people: Listed[] }> {
  const seen = new Map<string, Listed>();
  const kept: Listed[] = [];
  for (const person of people) {
    const ids = IDS.filter((kind) => person[kind]).map((kind) => `${kind} ${person[kind].toLowerCase()}`);
    const keys = ids.length > 0 ? ids : [nameKey(person.name)];
    const earlier = keys.map((key) => seen.get(key)).find(Boolean);
    if (!earlier) {
      kept.push(person);
      for (const key of keys) seen.set(key, person);
    } else if (ids.length === 0 || nameKey(earlier.name) !== nameKey(person.name)) {
      const rows = `Rows ${earlier.rowNumber} and ${person.rowNumber}`;
      return refuse(
        'bad-input',
        ids.length === 0
          ? `${rows} are both "${person.name}". Remove one, or give each an ID or an email address.`
          : `${rows} give ${labelOf(earlier)} and ${labelOf(person)} the same ID or address.`,
      );
    }
  }
  return ok({ people: kept });
}

export async function readClassList(file: Uint8Array, encoding?: string): Promise<Answer<ClassList>> {
  const read = await readTable(file, { encoding });
  if (!read.ok) return read;
  const { table } = read;
  const header = findHeader(table.rows);
  const list: ClassList = { table, header, people: [], others: [] };
  for (let index = header ? header.index + 1 : 0; index < table.rows.length; index++) {
    const [cells, rowNumber] = [table.rows[index]!, table.rowNumbers[index]!];
    const isRepeatedHeader = header && cells.every((cell, column) => cell.trim() === (header.titles[column] ?? ''));
    const found = isRepeatedHeader ? [] : header ? underHeader(header, cells) : bare(cells);
    if (typeof found === 'string') return refuseRow(rowNumber, found);
    for (const person of found) {
      const fault = faultIn(person);
      if (fault) return refuseRow(rowNumber, fault);
      (isStudent(person, cells, header) ? list.people : list.others).push({ ...person, rowNumber, cells });
    }
    if (list.people.length + list.others.length > LIMITS.rosterPeople)
      return refuse('bad-input', `The file is over the limit of ${LIMITS.rosterPeople.toLocaleString('en')} students.`);
  }
  const [first, ...rest] = list.people;
  if (!first) return refuse('bad-input', 'The file lists no students.');
  const isKnown = (person: Person): boolean => OWN_IDS.some((kind) => person[kind]);
  if (!header && !isKnown(first) && rest.filter(isKnown).length > rest.length / 2) {
    return refuseRow(
      first.rowNumber,
      `("${first.name}") is neither a known header nor like the other rows. Name the columns Name, Student ID and Email.`,
    );
  }
  return ok(list);
}

/** Null for a workbook. */
export function encodingOf({ table: { format } }: ClassList): string | null {
  return format.kind === 'text' ? format.encoding : null;
}

export const readClassListChore: Chore<{ file: Uint8Array; encoding: string | undefined }, Answer<ClassList>> = {
  name: 'read a class list',
  run: (_db, { file, encoding }) => readClassList(file, encoding),
};
