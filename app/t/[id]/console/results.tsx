import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Badge } from '@/app/_ui/badge';
import { Button, buttonClass } from '@/app/_ui/button';
import { EmptyState } from '@/app/_ui/empty-state';
import { formatPoints, formatScore } from '@/app/_ui/format';
import { Table, Td, Th } from '@/app/_ui/table';
import type { StudentResult } from '@/server/protocol/tournaments';
import type { Results as ResultsView } from '@/server/tournaments/results';
import { Asked } from './asked';
import { useConsole } from './console-context';
import { SubmissionViewer } from './submission-viewer';

function LabCell({ lab, onOpen }: { lab: StudentResult['labs'][number]; onOpen: (id: string) => void }): ReactNode {
  const { points, score, submissionId, override } = lab;
  const figure = points === null ? '–' : formatPoints(points);
  return (
    <Td numeric>
      {score !== null && <span className="mr-3 text-muted">score {formatScore(score)}</span>}
      {submissionId ? (
        <button type="button" onClick={() => onOpen(submissionId)} className="min-h-6 min-w-8 text-right link">
          {figure}
          <span className="sr-only"> points: open the submission</span>
        </button>
      ) : (
        figure
      )}
      {override && (
        <span className="block text-xs whitespace-normal wrap-anywhere text-muted">Overridden: {override}</span>
      )}
    </Td>
  );
}

function ResultsTable({ labs, results }: ResultsView): ReactNode {
  const [openId, setOpenId] = useState<string | null>(null);
  return (
    <>
      <Table label="Results" className="max-h-[75dvh]">
        <thead>
          <tr>
            <Th numeric className="w-14">
              Rank
            </Th>
            <Th>Student</Th>
            {labs.map(({ lab, title }) => (
              <Th key={lab} numeric>
                {title}
              </Th>
            ))}
            <Th numeric>Points</Th>
          </tr>
        </thead>
        <tbody>
          {results.map((student) => (
            <tr key={student.userId}>
              <Td numeric>{student.rank ?? '–'}</Td>
              <Td className="space-x-2">
                <bdi className="font-medium">{student.handle}</bdi>
                <bdi className="text-muted">{[student.name, student.team].filter(Boolean).join(' · ')}</bdi>
                {student.status !== 'played' && <Badge tone="gold">{student.status}</Badge>}
              </Td>
              {student.labs.map((lab) => (
                <LabCell key={lab.lab} lab={lab} onOpen={setOpenId} />
              ))}
              <Td numeric className="font-semibold">
                {student.points === null ? '–' : formatPoints(student.points)}
              </Td>
            </tr>
          ))}
        </tbody>
      </Table>
      <SubmissionViewer submissionId={openId} onClose={() => setOpenId(null)} />
    </>
  );
}

/** Unpublished scores aren't even fetched until asked for, and hide again when the tab is left. */
export function Results(): ReactNode {
  const { view, tournament } = useConsole();
  const [uncovered, setUncovered] = useState(false);
  const published = view.phase === 'published';
  if (!view.settled)
    return <EmptyState title="No results yet">They are ready once every run has ended and is judged.</EmptyState>;
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap justify-end gap-2">
        {!published && (
          <Button onClick={() => setUncovered(!uncovered)}>{uncovered ? 'Hide' : 'Show'} final scores</Button>
        )}
        <a href={`/api/tournaments/${tournament}/results.csv`} download className={buttonClass()}>
          <Download />
          Download CSV
        </a>
      </div>
      {published || uncovered ? (
        <Asked name="tournament:results" input={{ tournament }} everyMs={15_000}>
          {(results) => <ResultsTable {...results} />}
        </Asked>
      ) : (
        <EmptyState title="Final scores are covered">
          They aren&apos;t published yet. Check that the class can&apos;t see this screen before you show them.
        </EmptyState>
      )}
    </div>
  );
}
