import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { count, formatPoints } from '@/app/_ui/format';
import { Table, Td, Th } from '@/app/_ui/table';
import type { RejudgePreview as Preview } from '@/server/tournaments/rejudge';
import { ActionButton } from './actions';
import { Asked } from './asked';
import { useConsole } from './console-context';

function Changes({ changes }: Pick<Preview, 'changes'>): ReactNode {
  return (
    <Table label="Points that would change" className="max-h-80">
      <thead>
        <tr>
          <Th>Entrant</Th>
          <Th numeric>Now</Th>
          <Th numeric>After</Th>
        </tr>
      </thead>
      <tbody>
        {changes.map(({ entrantId, name, before, after }) => (
          <tr key={entrantId}>
            <Td>
              <bdi>{name}</bdi>
            </Td>
            <Td numeric>{before ? formatPoints(before.points) : 'no score'}</Td>
            <Td numeric className="font-semibold">
              {after ? formatPoints(after.points) : 'no score'}
            </Td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** Counts are always shown. Whose points change is a final result, so it is covered until published. */
export function RejudgePreview({ lab }: { lab: string }): ReactNode {
  const { view, tournament } = useConsole();
  const [uncovered, setUncovered] = useState(view.phase === 'published');
  return (
    <Asked name="rejudge:preview" input={{ tournament, lab }} everyMs={2_000}>
      {({ preview: { from, to, submissions, pending, unchanged, changes } }) => (
        <div className="space-y-3 border-t pt-3 text-sm">
          <p role="status">
            <span className="font-semibold">
              Version {from} to {to}:
            </span>{' '}
            {pending > 0
              ? `${submissions - pending} of ${count(submissions, 'submission')} judged. Nothing has changed yet.`
              : `points change for ${count(changes.length, 'entrant')} and stay the same for ${unchanged}.`}
          </p>
          {pending > 0 && (
            <progress aria-label="Rejudging" max={submissions} value={submissions - pending} className="w-full" />
          )}
          {uncovered && pending === 0 && changes.length > 0 && <Changes changes={changes} />}
          <div className="flex flex-wrap gap-2">
            <ActionButton size="sm" variant="primary" disabled={pending > 0} order={['rejudge:apply', { lab }]}>
              Apply the rejudge
            </ActionButton>
            {pending === 0 && changes.length > 0 && (
              <Button size="sm" onClick={() => setUncovered(!uncovered)}>
                {uncovered ? 'Hide' : 'Show'} whose final points change
              </Button>
            )}
          </div>
        </div>
      )}
    </Asked>
  );
}
