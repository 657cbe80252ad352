import { lazy, memo, Suspense, type ReactNode } from 'react';
import { Dialog } from '@/app/_ui/dialog';
import { Loading } from '@/app/_ui/empty-state';
import { count, formatScore, LANGUAGE_NAMES } from '@/app/_ui/format';
import { LocalTime } from '@/app/_ui/local-time';
import { VerdictBadge } from '@/app/_ui/verdict';
import { Printout } from '@/app/labs/[slug]/_feedback/printout';
import { Comments } from '@/app/submissions/comments';
import { Asked } from './asked';

const CodeView = lazy(async () => ({ default: (await import('@/app/_ui/code-view')).CodeView }));

/** The console draws every second, and highlighting needn't. */
export const Code = memo(function Code(props: { code: string; language: string }): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <CodeView {...props} className="max-h-96" />
    </Suspense>
  );
});

export function SubmissionViewer(props: { submissionId: string | null; onClose: () => void }): ReactNode {
  const { submissionId, onClose } = props;
  return (
    <Dialog wide open={submissionId !== null} onClose={onClose} title="Submission">
      {submissionId && (
        <Asked key={submissionId} name="submission:get" input={{ submissionId }}>
          {({ submission }) => (
            <div className="space-y-3">
              <p className="flex flex-wrap items-center gap-x-4 gap-y-1 text-sm text-muted">
                <VerdictBadge verdict={submission.verdict} />
                <span>
                  No. {submission.number} in {LANGUAGE_NAMES[submission.language]}
                </span>
                {submission.points !== null &&
                  `Live score ${formatScore(submission.score)}, ${count(submission.points, 'point')}`}
                <LocalTime at={submission.receivedAt} />
              </p>
              {submission.note && <p className="text-sm wrap-anywhere">{submission.note}</p>}
              <Code code={submission.code} language={submission.language} />
              <Printout {...submission} />
              <Comments submissionId={submission.id} />
            </div>
          )}
        </Asked>
      )}
    </Dialog>
  );
}
