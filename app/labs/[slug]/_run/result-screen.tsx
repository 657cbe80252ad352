import { useEffect, useRef, type ReactNode } from 'react';
import { Badge, GoldBadge } from '@/app/_ui/badge';
import { Button, ButtonLink } from '@/app/_ui/button';
import { Loading } from '@/app/_ui/empty-state';
import { count, formatPoints, formatScore } from '@/app/_ui/format';
import type { RunView } from '@/server/protocol/runs';
import { METRICS } from '@/server/rules/metrics';
import { compareScores, type Grade } from '@/server/rules/points';
import { useLab, type ShownLab } from '../lab-context';

function Side({
  title,
  rows,
  grade,
  decides,
}: {
  title: string;
  rows: number;
  grade: Grade | null;
  decides: boolean;
}): ReactNode {
  const { metric } = useLab().lab.spec;
  return (
    <div role="group" aria-label={title} className={`card p-4 ${decides ? 'border-accent' : ''}`}>
      <p className="eyebrow">
        {title} · {count(rows, 'row')}
      </p>
      <p className="mt-1 font-display text-2xl font-semibold tabular-nums">
        {grade ? formatScore(grade.score) : 'Sealed'}{' '}
        {grade && <span className="font-sans text-sm font-normal text-muted">{METRICS[metric].label}</span>}
      </p>
      <p className="text-sm text-muted">
        {grade ? `${count(grade.points, 'point')}${decides ? '' : ', provisional'}` : 'Until the host publishes'}
      </p>
    </div>
  );
}

function explain({ live, final }: RunView, { spec, rows }: ShownLab): string {
  if (!live) return 'No submission was scored, so this run earns nothing.';
  if (rows.final === 0) return 'This lab has no final rows, so the live score is the result.';
  if (!final) return 'Your code has been scored on the final rows too. That score decides your points.';
  const drift = compareScores(spec.metric, final.score, live.score);
  if (drift === 0) return 'Your code scored the same on rows that gave you no feedback.';
  return drift < 0
    ? 'Your code did even better on the final rows, which gave you no feedback. They decide the points.'
    : 'The final rows gave you no feedback, and decide the points. Some gap is chance; a wide one suggests tuning to the live rows.';
}

/** How a run ended: live against final. */
export function ResultScreen({ run, onEdit }: { run: RunView; onEdit: () => void }): ReactNode {
  const { lab, submissions } = useLab();
  const heading = useRef<HTMLHeadingElement>(null);
  // The editor or the Finish button had the focus, and both have gone.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [run.settled]);
  if (!run.settled) return <Loading>Judging your last submissions…</Loading>;

  const result = run.final ?? run.live;
  const counting = submissions.find(({ id }) => id === run.countingId);
  const sealed = result !== null && lab.rows.final > 0 && !run.final;
  return (
    <section aria-label="Result" className="m-auto w-full max-w-xl animate-arrive space-y-4 p-5">
      <div>
        <p className="eyebrow">
          {sealed ? 'Provisional result' : 'Result'}
          {counting && ` · submission ${counting.number}`}
          {counting?.key === null && ', your last draft'}
        </p>
        <div className="flex flex-wrap items-center gap-x-3">
          <h2 ref={heading} tabIndex={-1} className="text-3xl tabular-nums outline-none">
            {formatPoints(result?.points ?? 0)} of {count(lab.spec.points, 'point')}
          </h2>
          {result?.gold ? <GoldBadge /> : result?.points === lab.spec.points && <Badge tone="good">Target met</Badge>}
        </div>
      </div>
      {run.live && (
        <div className="grid grid-cols-2 gap-3">
          <Side title="Live" rows={lab.rows.live} grade={run.live} decides={lab.rows.final === 0} />
          {lab.rows.final > 0 && <Side title="Final" rows={lab.rows.final} grade={run.final} decides />}
        </div>
      )}
      <p className="text-sm text-muted">{explain(run, lab)}</p>
      <div className="flex flex-wrap gap-2">
        <ButtonLink href={lab.tournament ? `/t/${lab.tournament.id}` : '/#path'}>
          {lab.tournament ? 'Back to the tournament' : 'Choose the next lab'}
        </ButtonLink>
        <Button variant="ghost" onClick={onEdit}>
          Back to the editor
        </Button>
      </div>
    </section>
  );
}
