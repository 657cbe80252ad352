import { ok, refuse, type Answer } from '../../rules/refusal';
import type { Grade, Item } from '../items';
import { labelOf, nameKey, pairUp, type Person } from '../roster/people';
import { gradeColumns, usesDecimalCommas, type GradeColumn } from './columns';
import type { Lms } from './header';
import type { ClassList } from './read';

export interface Graded extends Person {
  /** Null for a roster entry that nobody has claimed. */
  handle: string | null;
  grade: Grade;
}

export interface FilledRow {
  rowNumber: number;
  name: string;
  /** Whose grade it is. */
  handle: string | null;
  /** `unknown` is somebody who isn't in this class; `kept` is an excusal that the file already has. */
  outcome: Grade['status'] | 'unknown' | 'kept';
  byNameOnly: boolean;
  old: string;
  /** Null leaves the cell as it is. */
  value: string | null;
}

export interface Filling {
  lms: Lms | null;
  columns: GradeColumn[];
  /** `rows` has no values until both of these are known. */
  column: number | null;
  outOf: number | null;
  rows: FilledRow[];
  /** Students of the class who have no row in the file. */
  missing: { name: string; handle: string; grade: Grade }[];
}

export interface FillChoices {
  column?: number | undefined;
  outOf?: number | undefined;
  absentAsZero: boolean;
}

/** To two decimals, which is what gradebooks keep. Only full points round to the maximum. */
export function scale(points: number, maximum: number, outOf: number): number {
  if (points === maximum) return outOf;
  const scaled = Math.round((points / maximum) * outOf * 100 + 1e-7) / 100;
  return points < maximum && scaled >= outOf ? Math.ceil(outOf * 100 - 1) / 100 : scaled;
}

/** The one column that is named as the item is, apart from what the LMS adds to a title. */
function namesake(columns: GradeColumn[], item: Item): GradeColumn | undefined {
  const own = (title: string): string =>
    title.normalize('NFKC').replace(/^(assignment|quiz): | \((\d+|real)\)$| \[Total Pts.*$/gi, '');
  const found = columns.filter(({ title }) => nameKey(own(title)) === nameKey(item.title));
  return found.length === 1 ? found[0] : undefined;
}

export function planFilling(list: ClassList, item: Item, students: Graded[], choices: FillChoices): Answer<Filling> {
  const { header, people, table } = list;
  const columns = header ? gradeColumns(header, list) : [];
  if (!header || columns.length === 0 || (table.format.kind === 'text' && table.format.separator === 'space'))
    return refuse('bad-input', 'The file has no column for grades. Make the assignment in your LMS, and export again.');
  const column = choices.column ? columns.find(({ number }) => number === choices.column) : namesake(columns, item);
  if (choices.column && !column) return refuse('bad-input', `Column ${choices.column} of the file takes no grades.`);
  const outOf = choices.outOf ?? column?.outOf ?? null;
  const point = usesDecimalCommas(list) ? ',' : '.';

  function valueOf({ status, points }: Grade): string | null {
    if (!column || outOf === null) return null;
    // The others have no word for it, and Moodle gives up a whole import over one cell that is not a number.
    if (status === 'excused') return header?.lms === 'Canvas' ? 'EX' : null;
    if (status === 'absent') return choices.absentAsZero ? '0' : null;
    return points === null ? null : String(scale(points, item.maximum, outOf)).replace('.', point);
  }

  const pairs = pairUp(people, students);
  const rows = people.map((person): FilledRow => {
    const { to: student, by } = pairs.get(person) ?? {};
    const old = (column && person.cells[column.number - 1]?.trim()) ?? '';
    const isKept = student && student.grade.status !== 'excused' && /^(ex|excused|exempt)$/i.test(old);
    return {
      ...{ rowNumber: person.rowNumber, name: labelOf(person), handle: student?.handle ?? null, old },
      outcome: isKept ? 'kept' : (student?.grade.status ?? 'unknown'),
      byNameOnly: by === 'name',
      value: student && !isKept ? valueOf(student.grade) : null,
    };
  });
  const paired = new Set([...pairs.values()].map(({ to }) => to));
  const missing = students.flatMap((student) =>
    student.handle === null || paired.has(student)
      ? []
      : [{ name: labelOf(student), handle: student.handle, grade: student.grade }],
  );
  return ok({ lms: header.lms, columns, column: column?.number ?? null, outOf, rows, missing });
}
