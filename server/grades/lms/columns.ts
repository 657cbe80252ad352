import type { Header, Lms } from './header';
import type { ClassList } from './read';

export interface GradeColumn {
  /** From 1. */
  number: number;
  title: string;
  /** Null where the file doesn't say, as in Moodle's. */
  outOf: number | null;
}

const ABOUT_THE_STUDENT =
  /^(institution|department|last access|availability|child course id|integration id|root account|suspended|last downloaded.*)$/i;

/** Whether the LMS takes a number in this column. It works out its totals itself. */
const IMPORTS: Record<Lms, (title: string) => boolean> = {
  Canvas: (title) => !/(current|final) (score|points|grade)|^override (score|grade|status)/i.test(title),
  Moodle: (title) => !/\((percentage|letter|feedback)\)$|\btotal( \(real\))?$/i.test(title),
  Blackboard: (title) =>
    /\|\s*\d+$/.test(title) && !/\[Total Pts: (up to|[^\]]*(Text|Letter|Incomplete)\])/i.test(title),
  'Google Classroom': (title) => !/^overall grade$/i.test(title),
};

/** An LMS writes numbers in its user's language. Three digits after a comma are taken for thousands. */
export function usesDecimalCommas({ table }: ClassList): boolean {
  return table.rows.some((row) => row.some((cell) => /^\s*[\d.]+,(\d{1,2}|\d{4,})\s*$/.test(cell)));
}

function maximumIn(written: string): number | null {
  const text = written.replace(/\s/g, '');
  const hasDecimalComma = /,(\d{1,2}|\d{4,})$/.test(text);
  const value = Number(hasDecimalComma ? text.replaceAll('.', '').replace(',', '.') : text.replaceAll(',', ''));
  return value > 0 && Number.isFinite(value) ? value : null;
}

export function gradeColumns({ titles, columns, lms }: Header, { others, people }: ClassList): GradeColumn[] {
  const labelled = others.find(({ cells }) => cells.some((cell) => /^\s*points( possible)?\s*$/i.test(cell)));
  const above = others.filter(({ rowNumber }) => rowNumber < people[0]!.rowNumber);
  const points = labelled ?? (lms === 'Google Classroom' ? above[1] : lms === 'Canvas' ? above.at(-1) : undefined);
  return titles.flatMap((title, index) => {
    const isGrade = title && !Object.values(columns).includes(index) && !ABOUT_THE_STUDENT.test(title);
    const stated = /\[Total Pts: ([\d.,]+)/i.exec(title)?.[1] ?? points?.cells[index] ?? '';
    if (!isGrade || (lms && !IMPORTS[lms](title.normalize('NFKC'))) || /read only/i.test(stated)) return [];
    return [{ number: index + 1, title, outOf: maximumIn(stated) }];
  });
}
