import { lazy, Suspense, type ReactNode } from 'react';
import { Loading } from '@/app/_ui/empty-state';
import { formatScore } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import { Stat } from '@/app/_ui/page-frame';
import { Scatter } from '@/app/_ui/plot/scatter';
import { VerdictBadge } from '@/app/_ui/verdict';
import { METRICS } from '@/server/rules/metrics';
import type { Validated } from '@/server/runs/cross-validate';
import type { Trial } from '../_run/use-try';
import { useLab } from '../lab-context';
import { ConfusionMatrix } from './confusion-matrix';
import { Printout } from './printout';

const CoachNotes = lazy(() => import('../_coach/coach-notes'));

function Figures({ result }: { result: Validated }): ReactNode {
  const { metric } = useLab().lab.spec;
  const folds =
    result.folds < result.ofFolds
      ? `${result.folds} of ${result.ofFolds} folds fitted in the CPU limit`
      : `${result.folds} folds`;
  return (
    <div className="space-y-1">
      <dl className="flex gap-x-5">
        <Stat label={METRICS[metric].label}>{formatScore(result.score)}</Stat>
        {result.medianError !== null && <Stat label="Median error">{formatScore(result.medianError)}</Stat>}
      </dl>
      <p className="text-xs text-muted">
        Cross-validated on training rows ({folds}). Wrong labels count as errors here, so don't compare it with the
        target.
      </p>
      {result.output && <p className="text-xs font-semibold">Printed output is below ↓</p>}
    </div>
  );
}

function Fit({ points }: Pick<Validated, 'points'>): ReactNode {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Scatter
        description="Predicted against actual labels. A perfect model lies on the diagonal."
        xLabel="Actual"
        yLabel="Predicted"
        guide="diagonal"
        points={points.map(({ actual, predicted }) => ({ x: actual, y: predicted }))}
        className="h-[max(9.5rem,min(28dvh,20rem)-4.25rem)]"
      />
      <Scatter
        description="Residuals against predictions. A good model leaves a level band around zero."
        xLabel="Predicted"
        yLabel="Residual"
        guide="zero"
        points={points.map(({ actual, predicted }) => ({ x: predicted, y: actual - predicted }))}
        className="h-[max(9.5rem,min(28dvh,20rem)-4.25rem)]"
      />
    </div>
  );
}

export function TryPanel({
  trial,
  code,
  onLine,
}: {
  trial: Trial;
  code: string;
  onLine: (line: number) => void;
}): ReactNode {
  const { last, report } = trial;
  const result = last?.result;
  return (
    <div className="space-y-3">
      {last && report && last.coaching !== 'off' && (
        <Suspense>
          <CoachNotes coaching={last.coaching} report={report} stale={last.code !== code} />
        </Suspense>
      )}
      <div className="grid items-start gap-x-5 gap-y-3 sm:grid-cols-[12rem_minmax(0,1fr)]">
        <div role="status" aria-label="Latest try">
          {result &&
            (result.verdict === 'scored' ? <Figures result={result} /> : <VerdictBadge verdict={result.verdict} />)}
        </div>

        {result?.verdict === 'scored' &&
          (result.confusion ? <ConfusionMatrix counts={result.confusion} /> : <Fit points={result.points} />)}
      </div>
      {trial.busy && <Loading>Cross-validating on the training rows…</Loading>}
      <Notice tone="bad">{trial.error}</Notice>
      {result && <Printout {...result} onLine={onLine} />}
      {!result && !trial.busy && !trial.error && (
        <p className="max-w-lg text-sm text-muted">
          <b className="text-ink">Try</b> cross-validates your code on the training rows, and shows what it printed and
          where its predictions miss. It never counts.
        </p>
      )}
    </div>
  );
}
