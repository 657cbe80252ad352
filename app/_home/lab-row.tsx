import type { ReactNode } from 'react';
import type { LabSummary } from '@/server/runs/lab-list';
import { METRICS } from '@/server/rules/metrics';
import { Badge, GoldBadge } from '../_ui/badge';
import { Difficulty } from '../_ui/difficulty';
import { count, formatScore } from '../_ui/format';
import { isPassed } from './standing';
import { Stop } from './stop';

function Best({ lab }: { lab: LabSummary }): ReactNode {
  if (lab.running) return <Badge tone="accent">Clock running</Badge>;
  if (!lab.best) return <span className="text-muted max-lg:hidden">Not played</span>;
  return (
    <span className="flex flex-wrap items-center gap-x-2 lg:justify-end">
      {lab.best.gold && <GoldBadge />}
      <span className="font-semibold text-ink">
        <span className="sr-only">Your best: </span>
        {count(lab.best.points, 'point')}
      </span>
      <span className="text-xs lg:w-full">
        Best {METRICS[lab.metric].label} {formatScore(lab.best.score)}
      </span>
    </span>
  );
}

export function LabRow({ lab, step }: { lab: LabSummary; step: number }): ReactNode {
  return (
    <Stop
      href={`/labs/${lab.slug}`}
      title={lab.title}
      summary={lab.summary}
      badge={lab.visibility !== 'open' && <Badge>{lab.visibility === 'class' ? 'Your class' : 'Private'}</Badge>}
      marker={step}
      done={isPassed(lab) && 'Target met'}
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-xs text-muted sm:gap-x-4 sm:text-sm tabular-nums lg:grid lg:grid-cols-[7rem_5rem_3rem_4.25rem_8.5rem]">
        <span>{lab.topic}</span>
        <Difficulty level={lab.difficulty} />
        <span className="text-right">{lab.minutes} min</span>
        <span className="text-right">{count(lab.points, 'point')}</span>
        <span className="lg:text-right">
          <Best lab={lab} />
        </span>
      </div>
    </Stop>
  );
}
