export type Lms = 'Canvas' | 'Moodle' | 'Blackboard' | 'Google Classroom';

/** What each column may be called, in lower case and without punctuation; the likeliest first. */
const TITLES = {
  name: ['student', 'name', 'fullname', 'studentname', 'students', 'names', 'displayname'],
  first: ['firstname', 'givenname', 'givennames', 'forename', 'first'],
  last: ['lastname', 'surname', 'familyname', 'last'],
  studentId: ['sisuserid', 'studentid', 'idnumber', 'studentnumber', 'studentno', 'sid', 'id'],
  login: ['sisloginid', 'username', 'login', 'loginid', 'netid', 'userid'],
  email: ['emailaddress', 'email', 'emails', 'studentemail', 'mail'],
  section: ['section', 'group'],
};

export type Field = keyof typeof TITLES | 'lmsId';

export interface Header {
  /** Its place among the table's rows. */
  index: number;
  titles: string[];
  /** Null for a plain list. */
  lms: Lms | null;
  /** From 0; -1 where the file has no such column. */
  columns: Record<Field, number>;
}

const MOST_ROWS_ABOVE = 20;

function plain(title: string): string {
  return title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

function lmsOf(titles: string[], below: string[][]): Lms | null {
  const has = (...wanted: string[]): boolean => wanted.some((title) => titles.includes(title));
  if (has('student') && (has('sisloginid', 'sisuserid') || below.flat().map(plain).includes('pointspossible')))
    return 'Canvas';
  if (has('username') && (has('lastaccess', 'availability') || titles.some((title) => title.includes('totalpts'))))
    return 'Blackboard';
  if (has('lastdownloadedfromthiscourse') || (has('idnumber') && has('institution'))) return 'Moodle';
  return titles.slice(0, 3).join() === 'lastname,firstname,emailaddress' ? 'Google Classroom' : null;
}

function headerAt(rows: string[][], index: number): Header {
  const titles = rows[index]!.map((title) => title.trim());
  const keys = titles.map(plain);
  const lms = lmsOf(keys, rows.slice(index + 1, index + 4));
  const lmsId = lms === 'Canvas' ? keys.indexOf('id') : -1;
  const find = (names: string[]): number =>
    names.map((name) => keys.indexOf(name)).find((column) => column >= 0 && column !== lmsId) ?? -1;
  const found = Object.fromEntries(Object.entries(TITLES).map(([field, names]) => [field, find(names)]));
  return { index, titles, lms, columns: { ...found, lmsId } as Header['columns'] };
}

/** The row near the top that names the most columns. Null if none does, as in a bare list of names. */
export function findHeader(rows: string[][]): Header | null {
  const named = ({ columns }: Header): number => Object.values(columns).filter((column) => column >= 0).length;
  const candidates = rows.slice(0, MOST_ROWS_ABOVE).map((_, index) => headerAt(rows, index));
  const best = candidates.reduce((leader, next) => (named(next) > named(leader) ? next : leader));
  // Further down, one such word is more likely somebody's surname.
  const isAlone = best.index === 0 || best.titles.filter(Boolean).length === 1;
  return named(best) > 1 || (named(best) === 1 && isAlone) ? best : null;
}
