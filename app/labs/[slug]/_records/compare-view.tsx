import { useState, type ReactNode } from 'react';
import { Loading } from '@/app/_ui/empty-state';
import { SelectField } from '@/app/_ui/field';
import { formatTime } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import { Table, Td, Th } from '@/app/_ui/table';
import type { ExperimentRecord } from '@/server/protocol/records';
import type { ListedSubmission } from '@/server/records/list';
import { useLab } from '../lab-context';
import { CodeDiff } from './code-diff';
import { factsOf } from './facts';
import { useAsked } from './use-asked';

const OUTCOMES = {
  first: 'The first scored better.',
  second: 'The second scored better.',
  neither: 'They scored the same.',
};

/** The scores, and whatever else differs. */
function Differences({ first, second }: { first: ExperimentRecord; second: ExperimentRecord }): ReactNode {
  const [a, b] = [first, second].map((record): Record<string, string> => ({
    ...factsOf(record),
    Note: record.submission.note,
  }));
  const headings = Object.keys({ ...a, ...b }).filter(
    (heading) => heading === 'Live score' || a?.[heading] !== b?.[heading],
  );
  return (
    <Table label="Differences" className="[&_td]:py-1">
      <thead>
        <tr>
          <Th>
            <span className="sr-only">Field</span>
          </Th>
          <Th>First: the other one</Th>
          <Th>Second: this one</Th>
        </tr>
      </thead>
      <tbody>
        {headings.map((heading) => (
          <tr key={heading}>
            <Td className="text-muted">{heading}</Td>
            <Td className="wrap-anywhere">{a?.[heading] || '–'}</Td>
            <Td className="wrap-anywhere">{b?.[heading] || '–'}</Td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Compared(ids: { submissionId: string; otherId: string }): ReactNode {
  const answer = useAsked('submission:compare', ids);
  if (!answer) return <Loading />;
  if (!answer.ok) return <Notice tone="bad">{answer.message}</Notice>;
  const { first, second, comparison } = answer;
  const { better, obstacles, cautions } = comparison;
  return (
    <>
      <Notice tone={better ? 'good' : 'gold'}>
        <b>{better ? 'Comparable.' : 'Not comparable.'}</b>{' '}
        {(better ? ['Both have the same rows, split and metric.', OUTCOMES[better], ...cautions] : obstacles).join(' ')}
      </Notice>
      <Differences {...{ first, second }} />
      <CodeDiff before={first.code} after={second.code} />
    </>
  );
}

function nameOfRun({ tournament, runStartedAt }: ListedSubmission): string {
  return `${tournament ?? 'Practice'}, ${formatTime(runStartedAt)}`;
}

/** One submission against another of the player's, from any run. At first, the one before it. */
export default function CompareView({ submissionId }: { submissionId: string }): ReactNode {
  const answer = useAsked('submission:list', { lab: useLab().lab.slug });
  const [chosenId, setChosenId] = useState<string>();
  if (!answer) return <Loading />;
  if (!answer.ok) return <Notice tone="bad">{answer.message}</Notice>;
  const place = answer.submissions.findIndex(({ id }) => id === submissionId);
  const others = answer.submissions.filter(({ id }) => id !== submissionId);
  const otherId = chosenId ?? others.at(Math.min(place, others.length - 1))?.id;
  if (!otherId)
    return <p className="text-sm text-muted">Score another submission, and you can compare the two here.</p>;
  const runId = answer.submissions[place]?.runId;
  return (
    <div className="space-y-3">
      <SelectField label="Compare with" value={otherId} onChange={(event) => setChosenId(event.target.value)}>
        {others.map((other) => (
          <option key={other.id} value={other.id}>
            {other.runId === runId ? 'Same run' : nameOfRun(other)}: submission {other.number}
            {other.note && ` (${other.note.slice(0, 60)})`}
          </option>
        ))}
      </SelectField>
      <Compared submissionId={otherId} otherId={submissionId} />
    </div>
  );
}
