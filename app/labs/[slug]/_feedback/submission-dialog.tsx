import { lazy, Suspense, type ReactNode } from 'react';
import type { CommandResult } from '@/server/api/commands';
import { Button } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import { Editor } from '@/app/_ui/editor/editor';
import { count, formatScore, LANGUAGE_NAMES } from '@/app/_ui/format';
import { Tabs } from '@/app/_ui/tabs';
import { VerdictBadge } from '@/app/_ui/verdict';
import { Comments } from '@/app/submissions/comments';
import { Printout } from './printout';

const RecordView = lazy(() => import('../_records/record-view'));
const CompareView = lazy(() => import('../_records/compare-view'));

export type OpenedSubmission = CommandResult<'submission:get'>['submission'];

interface SubmissionDialogProps {
  submission: OpenedSubmission | null;
  onClose: () => void;
  onRestore: (submission: OpenedSubmission) => void;
}

function SubmittedCode({
  submission,
  onRestore,
}: Pick<SubmissionDialogProps, 'onRestore'> & { submission: OpenedSubmission }): ReactNode {
  return (
    <>
      <Editor
        readOnly
        label="Submitted code"
        language={submission.language}
        value={submission.code}
        errorLine={submission.line}
        className="h-72 overflow-hidden rounded-lg border"
      />
      <Printout {...submission} />
      <Comments key={submission.id} submissionId={submission.id} />
      <div className="flex items-center justify-end gap-3">
        <p className="text-xs text-muted">This replaces your {LANGUAGE_NAMES[submission.language]} draft.</p>
        <Button variant="primary" onClick={() => onRestore(submission)}>
          Copy to the editor
        </Button>
      </div>
    </>
  );
}

export function SubmissionDialog({ submission, onClose, onRestore }: SubmissionDialogProps): ReactNode {
  return (
    <Dialog wide open={submission !== null} onClose={onClose} title={`Submission ${submission?.number}`}>
      {submission && (
        <div className="space-y-3">
          <p className="flex flex-wrap items-center gap-2 text-sm text-muted">
            <VerdictBadge verdict={submission.verdict} />
            {LANGUAGE_NAMES[submission.language]}
            {submission.points !== null &&
              ` · live score ${formatScore(submission.score)} · ${count(submission.points, 'point')}`}
          </p>
          {submission.note && <p className="text-sm wrap-anywhere">{submission.note}</p>}
          <Tabs
            label="About this submission"
            panelClassName="space-y-3 pt-3"
            tabs={[
              { id: 'code', label: 'Code', content: <SubmittedCode {...{ submission, onRestore }} /> },
              {
                id: 'record',
                label: 'Record',
                content: (
                  <Suspense>
                    <RecordView submissionId={submission.id} />
                  </Suspense>
                ),
              },
              {
                id: 'compare',
                label: 'Compare',
                content: (
                  <Suspense>
                    <CompareView submissionId={submission.id} />
                  </Suspense>
                ),
              },
            ]}
          />
        </div>
      )}
    </Dialog>
  );
}
