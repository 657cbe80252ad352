import type { z } from 'zod';
import type { rosterPerson } from '../../protocol/gradebook';

export type Person = z.infer<typeof rosterPerson>;

export const NOBODY: Person = { name: '', studentId: '', login: '', email: '', lmsId: '', section: '' };

/** The identifiers that a student knows. */
export const OWN_IDS = ['studentId', 'login', 'email'] as const;
export const IDS = ['lmsId', ...OWN_IDS] as const;

export function labelOf({ name, email, login, studentId, lmsId }: Person): string {
  return name || email || login || studentId || lmsId;
}

function wordsOf(name: string): string[] {
  const folded = name.normalize('NFKD').replace(/[\u0300-\u036f'’]/g, '');
  return folded.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** "Peña, Zoë" and "zoe pena" have one key. */
export function nameKey(name: string): string {
  return wordsOf(name).sort().join(' ');
}

/** Loose, since people shorten and marry. It only backs up an identifier. */
export function sharesAWord(a: string, b: string): boolean {
  return wordsOf(a).some((word) => wordsOf(b).includes(word)) || wordsOf(a).join('') === wordsOf(b).join('');
}

function contradicts(a: Person, b: Person): boolean {
  return IDS.some(
    (kind) =>
      a[kind] &&
      b[kind] &&
      a[kind].toLowerCase() !== b[kind].toLowerCase() &&
      !(kind === 'studentId' && mayBeLineNumber(a) && mayBeLineNumber(b)),
  );
}

interface Clue {
  by: 'id' | 'name';
  keys(person: Person): string[];
  agrees(a: Person, b: Person): boolean;
}

/** Such an "ID" passes to somebody else after a drop. */
function mayBeLineNumber({ studentId }: Person): boolean {
  return /^\d{1,3}$/.test(studentId);
}

function hasSameName(a: Person, b: Person): boolean {
  return !a.name || !b.name || nameKey(a.name) === nameKey(b.name);
}

/** The surest first. */
const CLUES: Clue[] = [
  ...IDS.map((kind): Clue => ({
    by: 'id',
    keys: (person) => [person[kind]],

    agrees: (a, b) => kind !== 'studentId' || !mayBeLineNumber(a) || hasSameName(a, b),
  })),
  // One system's username is another's address, and a spreadsheet drops leading zeros.
  {
    by: 'id',
    keys: (person) => OWN_IDS.map((kind) => person[kind].replace(/^0+/, '')),
    agrees: (a, b) => hasSameName(a, b) || (!mayBeLineNumber(a) && sharesAWord(a.name, b.name)),
  },
  { by: 'name', keys: ({ name }) => [nameKey(name)], agrees: (a, b) => !contradicts(a, b) },
];

/** The people by key, with null for a key that several have. */
function indexBy<P extends Person>(people: P[], clue: Clue): Map<string, P | null> {
  const index = new Map<string, P | null>();
  for (const person of people) {
    for (const key of new Set(clue.keys(person).flatMap((text) => text.toLowerCase() || [])))
      index.set(key, index.has(key) ? null : person);
  }
  return index;
}

/** Pairs the people of two lists one to one. A clue that fits several people pairs none of them. */
export function pairUp<A extends Person, B extends Person>(left: A[], right: B[]): Map<A, { to: B; by: Clue['by'] }> {
  const pairs = new Map<A, { to: B; by: Clue['by'] }>();
  const taken = new Set<B>();
  for (const clue of CLUES) {
    const [unpaired, free] = [left.filter((one) => !pairs.has(one)), right.filter((one) => !taken.has(one))];
    const candidates = indexBy(free, clue);
    for (const [key, person] of indexBy(unpaired, clue)) {
      const to = candidates.get(key);
      if (!person || !to || pairs.has(person) || taken.has(to) || !clue.agrees(person, to)) continue;
      pairs.set(person, { to, by: clue.by });
      taken.add(to);
    }
  }
  return pairs;
}
