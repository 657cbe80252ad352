import type { ReactNode } from 'react';
import type { OwnLab } from '@/server/authoring/view';
import { Button } from '../../../_ui/button';
import { formatScore } from '../../../_ui/format';
import { Notice } from '../../../_ui/notice';
import { Table, Td, Th } from '../../../_ui/table';
import { RowCounts } from '../../row-counts';
import { specFields } from './spec-fields';
import type { Files } from './use-files';

function Verdict({ lab: { report, isPending, isPlayable, version } }: { lab: OwnLab }): ReactNode {
  if (report?.problems.length === 0) return <Notice tone="good">Version {version} passes its check.</Notice>;
  const kept = isPending && isPlayable && ` Your edit is saved, and players keep version ${version} until it passes.`;
  if (!report) return <Notice tone="gold">Not checked yet.{kept}</Notice>;
  return (
    <Notice tone="bad">
      <p className="font-semibold">The check fails.{kept}</p>
      <ul className="mt-1 list-disc space-y-1 pl-4">
        {report.problems.map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </Notice>
  );
}

export function Leaks({ lab }: { lab: OwnLab }): ReactNode {
  return lab.report?.leaks.map(({ message }) => (
    <Notice key={message} tone="gold">
      {message} To leave a column out, upload the file again under Data.
    </Notice>
  ));
}

/** How the last saved files did. The children are the buttons that act on that. */
export function CheckPanel({ lab, files, children }: { lab: OwnLab; files: Files; children: ReactNode }): ReactNode {
  const { trials = [], rows, proposedTarget = null } = lab.report ?? {};
  const spec = specFields(files);
  return (
    <section aria-label="Check" className="grid items-start gap-5 lg:grid-cols-2">
      <div className="min-w-0 space-y-3">
        <Verdict lab={lab} />
        <Leaks lab={lab} />
        {rows && <RowCounts rows={rows} />}
        <div className="flex flex-wrap gap-2">
          {children}
          {spec && proposedTarget !== null && proposedTarget !== spec.values.target && (
            <Button size="sm" onClick={() => spec.set('target', proposedTarget)}>
              Use the proposed target, {formatScore(proposedTarget)}
            </Button>
          )}
        </div>
      </div>
      {trials.length > 0 && (
        <Table label="Scores of the lab's solutions">
          <thead>
            <tr>
              <Th>Solution</Th>
              <Th numeric>Live</Th>
              <Th numeric>Final</Th>
            </tr>
          </thead>
          <tbody className="[&_td]:py-1">
            {trials
              .toSorted((a, b) => b.file.localeCompare(a.file))
              .map(({ file, verdict, scores }) => (
                <tr key={file}>
                  <Td className="font-mono text-xs">{file}</Td>
                  <Td numeric>{scores ? formatScore(scores.live) : verdict}</Td>
                  <Td numeric>{formatScore(scores?.final)}</Td>
                </tr>
              ))}
          </tbody>
        </Table>
      )}
    </section>
  );
}
