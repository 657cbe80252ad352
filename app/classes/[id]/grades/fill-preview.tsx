import type { ReactNode } from 'react';
import { count } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import { Table, Td, Th } from '@/app/_ui/table';
import type { FilledRow, Filling } from '@/server/grades/lms/fill';
import { gradeInWords, STATUS_WORDS } from './grade-cell';

const OUTCOMES: Record<FilledRow['outcome'], string> = {
  ...STATUS_WORDS,
  graded: '',
  unknown: 'Not found here',
  kept: 'Excused in the file',
};

const MOST_NAMES = 30;

function Listed({ title, names }: { title: string; names: string[] }): ReactNode {
  if (names.length === 0) return null;
  return (
    <Notice tone="gold">
      <span className="font-semibold">
        {title} ({names.length}):
      </span>{' '}
      {names.slice(0, MOST_NAMES).join(', ')}
      {names.length > MOST_NAMES && (
        <details>
          <summary className="link">and {names.length - MOST_NAMES} more</summary>
          {names.slice(MOST_NAMES).join(', ')}
        </details>
      )}
    </Notice>
  );
}

/** Everybody who needs a second look, and then every row as it will be written. */
export function FillPreview({ rows, missing, column, outOf }: Filling): ReactNode {
  const named = (test: (row: FilledRow) => boolean): string[] => rows.filter(test).map(({ name }) => name);
  const isReady = column !== null && outOf !== null;
  const written = rows.filter(({ value }) => value !== null);
  const replaced = written.filter(({ old }) => old && old !== '-').length;
  return (
    <>
      <Listed
        title="In the file, but matching no account, so left as they are"
        names={named(({ outcome }) => outcome === 'unknown' || outcome === 'unclaimed')}
      />
      <Listed
        title="In the class, but not in the file"
        names={missing.map(({ name, handle, grade }) => `${name || handle} (${handle}: ${gradeInWords(grade)})`)}
      />
      <Listed title="Matched by name alone" names={named(({ byNameOnly, handle }) => byNameOnly && handle !== null)} />
      <Listed title="Still to play a make-up" names={named(({ outcome }) => outcome === 'pending')} />
      {isReady && (
        <>
          <Listed
            title="Excused, which this file can't say. Excuse them in your LMS"
            names={named(({ outcome, value }) => outcome === 'excused' && value === null)}
          />
          <p role="status" className="text-sm font-medium">
            {written.length} of {count(rows.length, 'row')} filled, out of {outOf}.
            {replaced > 0 && ` That replaces ${count(replaced, 'grade')} already in the file.`}
          </p>
          <Table label="What will be written" className="max-h-60">
            <thead>
              <tr>
                <Th>Student</Th>
                <Th>Account</Th>
                <Th numeric>Now</Th>
                <Th numeric>After</Th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ rowNumber, name, handle, outcome, old, value }) => (
                <tr key={rowNumber}>
                  <Td>
                    <bdi>{name}</bdi>
                  </Td>
                  <Td className="text-muted">{[handle, OUTCOMES[outcome]].filter(Boolean).join(' · ')}</Td>
                  <Td numeric>{old}</Td>
                  <Td numeric className={value === null ? 'text-muted' : 'font-semibold'}>
                    {value ?? 'unchanged'}
                  </Td>
                </tr>
              ))}
            </tbody>
          </Table>
        </>
      )}
    </>
  );
}
