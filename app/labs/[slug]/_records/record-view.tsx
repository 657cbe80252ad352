import { Download } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { buttonClass } from '@/app/_ui/button';
import { Loading } from '@/app/_ui/empty-state';
import { Notice } from '@/app/_ui/notice';
import { factsOf } from './facts';
import { useAsked } from './use-asked';

export default function RecordView({ submissionId }: { submissionId: string }): ReactNode {
  const answer = useAsked('submission:record', { submissionId });
  if (!answer) return <Loading />;
  if (!answer.ok) return <Notice tone="bad">{answer.message}</Notice>;
  const downloads = {
    'Record and code (JSON)': `/api/submissions/${submissionId}/record.json`,
    'Training rows (CSV)': answer.record.data.trainCsv,
  };
  return (
    <div className="space-y-4 text-sm">
      <p className="text-muted">What someone needs, besides the code, to get this score again.</p>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-6 gap-y-1.5">
        {Object.entries(factsOf(answer.record)).map(([heading, fact]) => (
          <Fragment key={heading}>
            <dt className="text-muted">{heading}</dt>
            <dd className="wrap-anywhere">{fact}</dd>
          </Fragment>
        ))}
      </dl>
      <div className="flex flex-wrap gap-2">
        {Object.entries(downloads).map(([words, href]) => (
          <a key={href} href={href} download className={buttonClass({ size: 'sm' })}>
            <Download />
            {words}
          </a>
        ))}
      </div>
    </div>
  );
}
