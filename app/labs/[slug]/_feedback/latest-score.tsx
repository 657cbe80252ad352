import { Check, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '@/app/_live/hooks';
import { Badge, GoldBadge } from '@/app/_ui/badge';
import { count, formatPoints, formatScore } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import { VerdictBadge } from '@/app/_ui/verdict';
import { METRICS } from '@/server/rules/metrics';
import type { ShownSubmission } from '../_run/news';
import type { Outbox } from '../_run/use-submit';
import { useLab } from '../lab-context';
import { Printout } from './printout';

const STAGES = ['Sending', 'Queued', 'Running', 'Scored'] as const;

function Progress({ stage }: { stage: (typeof STAGES)[number] }): ReactNode {
  const reached = STAGES.indexOf(stage);
  const offline = useConnection() === 'offline';
  return (
    <div className="space-y-2 text-sm">
      <ol className="flex h-8 flex-wrap items-center gap-x-5 [&_svg]:size-4">
        {STAGES.map((name, index) => (
          <li
            key={name}
            aria-hidden={index !== reached}
            className={`flex items-center gap-1.5 ${index === reached ? 'font-semibold' : 'text-muted'}`}
          >
            {index < reached && <Check />}
            {index === reached && <LoaderCircle className="animate-spin text-accent" />}
            {index > reached && <span className="m-1 size-2 rounded-full border border-edge" />}
            {name}
          </li>
        ))}
      </ol>
      <p className="text-muted">
        {reached > 0 && 'Received. Time in the queue costs you nothing.'}
        {reached === 0 && offline && 'Not received yet. It is sent as soon as this page is back online.'}
      </p>
    </div>
  );
}

function Headline({ submission }: { submission: ShownSubmission }): ReactNode {
  const { spec } = useLab().lab;
  const { verdict, score, points, gold, number } = submission;
  return (
    <div className="flex min-h-8 flex-wrap items-center gap-x-3 gap-y-1">
      {verdict === 'scored' ? (
        <>
          <p className="font-display text-2xl font-semibold tabular-nums">
            <span className="font-sans text-sm font-normal text-muted">Live {METRICS[spec.metric].label}</span>{' '}
            {formatScore(score)}
          </p>
          <p className="font-semibold tabular-nums">
            {formatPoints(points ?? 0)} of {count(spec.points, 'point')}
          </p>
          {gold ? <GoldBadge /> : points === spec.points && <Badge tone="good">Target met</Badge>}
        </>
      ) : (
        <VerdictBadge verdict={verdict} />
      )}
      <p className="ml-auto text-xs text-muted">Submission {number}</p>
    </div>
  );
}

/** The latest submission, from the press of Score to its verdict. */
export function LatestScore({ outbox, onLine }: { outbox: Outbox; onLine: (line: number) => void }): ReactNode {
  const { lab, run, submissions } = useLab();
  const latest = submissions.at(-1);
  // A verdict can overtake its own acknowledgement.
  const sending = outbox.sending !== null && submissions.length < outbox.sending;
  const stage = sending ? 'Sending' : latest?.verdict !== 'queued' ? null : latest.running ? 'Running' : 'Queued';
  const judged = stage ? undefined : latest;
  // Which one counts is only known once the run has been fetched with this verdict in it.
  const counting =
    run?.submissions.at(-1) === judged ? submissions.find(({ id }) => id === run?.countingId) : undefined;
  return (
    <div className="space-y-2">
      <Notice tone="bad">{outbox.error}</Notice>
      <div role="status" aria-label="Latest submission">
        {stage && <Progress stage={stage} />}
        {judged && <Headline submission={judged} />}
      </div>
      {judged?.verdict === 'scored' && counting && run?.phase !== 'over' && (
        <p className="text-sm text-muted">
          {counting === judged
            ? 'This is the submission that counts so far.'
            : `Submission ${counting.number}, at ${formatScore(counting.score)}, is the one that counts.`}
          {lab.rows.final > 0 && ' Points are provisional until the final rows decide them.'}
        </p>
      )}
      {judged?.verdict === 'system-error' ? (
        <Notice tone="gold">The arena failed, not your code, and no submission was used up. Score it again.</Notice>
      ) : (
        judged && <Printout {...judged} onLine={onLine} />
      )}
      {!stage && !latest && (
        <p className="max-w-lg text-sm text-muted">
          {run?.phase === 'running' ? 'Press' : 'Once the clock runs, press'} <b className="text-ink">Score</b> to run
          your code on {count(lab.rows.live, 'held-out row')}. <b className="text-ink">Try</b> checks it on the training
          rows and never counts.
        </p>
      )}
    </div>
  );
}
