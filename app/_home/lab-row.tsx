import { Check } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { LabSummary } from '@/server/runs/lab-list';
import { METRICS } from '@/server/rules/metrics';
import { Badge, GoldBadge } from '../_ui/badge';
import { Difficulty } from '../_ui/difficulty';
import { count, formatScore } from '../_ui/format';
import { LinkPending } from '../_ui/link-pending';
import { isPassed } from './standing';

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

/** One stop on the path. The title's link covers the whole row. */
export function LabRow({ lab, step }: { lab: LabSummary; step: number }): ReactNode {
  const passed = isPassed(lab);
  return (
    <li className="group relative flex gap-4 px-4 first:rounded-t-xl last:rounded-b-xl hover:bg-paper has-focus-visible:outline-2 has-focus-visible:outline-accent sm:px-5">
      <div className="flex flex-col items-center">
        <span className="h-5 w-px bg-line group-first:invisible" />
        <span
          className={`grid size-8 place-items-center rounded-full border font-display text-sm font-semibold tabular-nums ${passed ? 'border-good bg-good text-on-accent' : 'border-edge/60 bg-surface'}`}
        >
          {passed ? <Check role="img" aria-label="Target met" className="size-4" /> : step}
        </span>
        <span className="w-px flex-1 bg-line group-last:invisible" />
      </div>
      <div className="grid min-w-0 flex-1 items-center gap-x-6 gap-y-2 border-t py-4 group-first:border-0 lg:grid-cols-[1fr_auto]">
        <div className="min-w-0">
          <h3 className="font-display text-lg font-semibold wrap-break-word">
            <Link
              href={`/labs/${lab.slug}`}
              prefetch={false}
              className="outline-none group-hover:text-accent after:absolute after:inset-0"
            >
              {lab.title}
              <LinkPending />
            </Link>{' '}
            {lab.visibility !== 'open' && <Badge>{lab.visibility === 'class' ? 'Your class' : 'Private'}</Badge>}
          </h3>
          <p className="text-sm wrap-break-word text-muted">{lab.summary}</p>
        </div>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-xs text-muted sm:gap-x-4 sm:text-sm tabular-nums lg:grid lg:grid-cols-[7rem_5rem_3rem_4.25rem_8.5rem]">
          <span>{lab.topic}</span>
          <Difficulty level={lab.difficulty} />
          <span className="text-right">{lab.minutes} min</span>
          <span className="text-right">{count(lab.points, 'point')}</span>
          <span className="lg:text-right">
            <Best lab={lab} />
          </span>
        </div>
      </div>
    </li>
  );
}
