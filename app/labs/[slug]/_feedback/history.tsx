import { useState, type ReactNode } from 'react';
import { useCommand } from '@/app/_live/hooks';
import { SelectField } from '@/app/_ui/field';
import { count, formatTime } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import type { RunView } from '@/server/protocol/runs';
import { useLab } from '../lab-context';
import { SubmissionDialog, type OpenedSubmission } from './submission-dialog';
import { SubmissionList } from './submission-list';

/** The submissions of this run or an earlier one, to reopen or to pick from. */
export function History({ onRestore }: { onRestore: (submission: OpenedSubmission) => void }): ReactNode {
  const { desk, run, submissions, refresh } = useLab();
  const [earlier, setEarlier] = useState<RunView | null>(null);
  const [opened, setOpened] = useState<OpenedSubmission | null>(null);
  const [getRun, getSubmission, pick] = [useCommand('run:get'), useCommand('submission:get'), useCommand('run:pick')];
  if (!desk || !run)
    return <p className="text-sm text-muted">Each submission that you score is kept here, with its code.</p>;

  async function showRun(runId: string): Promise<void> {
    setEarlier(runId ? ((await getRun.run({ runId }))?.run ?? null) : null);
  }

  return (
    <div className="space-y-3">
      <Notice tone="bad">{pick.error ?? getSubmission.error ?? getRun.error}</Notice>
      <SubmissionList
        run={earlier ?? run}
        submissions={earlier?.submissions ?? submissions}
        onOpen={async (submissionId) => setOpened((await getSubmission.run({ submissionId }))?.submission ?? null)}
        onPick={
          earlier || run.phase === 'over'
            ? undefined
            : (submissionId) => pick.run({ runId: run.id, submissionId }).then(refresh)
        }
      />
      {desk.earlier.length > 0 && (
        <SelectField label="Show another run" className="max-w-xs" onChange={(event) => showRun(event.target.value)}>
          <option value="">Latest run</option>
          {desk.earlier.map(({ id, startedAt, result }) => (
            <option key={id} value={id}>
              {formatTime(startedAt)} · {count(result?.points ?? 0, 'point')}
            </option>
          ))}
        </SelectField>
      )}
      <SubmissionDialog
        submission={opened}
        onClose={() => setOpened(null)}
        onRestore={(submission) => {
          setOpened(null);
          onRestore(submission);
        }}
      />
    </div>
  );
}
