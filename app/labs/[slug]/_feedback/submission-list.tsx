import type { ReactNode } from 'react';
import { Badge, GoldBadge } from '@/app/_ui/badge';
import { Button } from '@/app/_ui/button';
import { formatPoints, formatScore } from '@/app/_ui/format';
import { Table, Td, Th } from '@/app/_ui/table';
import { VerdictBadge } from '@/app/_ui/verdict';
import type { RunView } from '@/server/protocol/runs';
import type { ShownSubmission } from '../_run/news';

interface SubmissionListProps {
  run: RunView;
  submissions: ShownSubmission[];
  onOpen: (submissionId: string) => void;
  /** Null goes back to the best on live rows. Left out once the run is over. */
  onPick?: ((submissionId: string | null) => void) | undefined;
}

export function SubmissionList({ run, submissions, onOpen, onPick }: SubmissionListProps): ReactNode {
  if (submissions.length === 0) return <p className="text-sm text-muted">No submissions in this run.</p>;
  return (
    <Table label="Submissions" className="[&_td]:py-1 max-sm:[&_:is(td,th)]:px-1.5">
      <thead>
        <tr>
          <Th numeric>No.</Th>
          <Th numeric>Live score</Th>
          <Th numeric>Points</Th>
          <Th className="w-full">Note</Th>
          <Th>
            <span className="sr-only">Actions</span>
          </Th>
        </tr>
      </thead>
      <tbody>
        {submissions.toReversed().map(({ id, number, verdict, score, points, gold, note, key }) => (
          <tr key={id}>
            <Td numeric>{number}</Td>
            <Td numeric>{verdict === 'scored' ? formatScore(score) : <VerdictBadge verdict={verdict} />}</Td>
            <Td numeric>{points === null ? '–' : formatPoints(points)}</Td>
            <Td className="space-x-1.5 wrap-anywhere text-muted">
              {id === run.countingId && (
                <Badge tone="accent">{id === run.pickedId ? 'Counts: your pick' : 'Counts'}</Badge>
              )}
              {gold && <GoldBadge />}
              <span>{key === null ? 'Your draft when time ran out' : note}</span>
            </Td>
            <Td numeric>
              {onPick && verdict === 'scored' && (id !== run.countingId || id === run.pickedId) && (
                <Button variant="ghost" size="sm" onClick={() => onPick(id === run.pickedId ? null : id)}>
                  {id === run.pickedId ? 'Use my best' : 'Make it count'}
                  <span className="sr-only">: submission {number}</span>
                </Button>
              )}
              <Button variant="ghost" size="sm" aria-label={`Open submission ${number}`} onClick={() => onOpen(id)}>
                Open
              </Button>
            </Td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
