import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckpointSummary } from '@/server/checkpoints/completion';
import type { LabSummary } from '@/server/runs/lab-list';
import { ButtonLink } from '../_ui/button';
import { formatPoints } from '../_ui/format';
import { Stat } from '../_ui/page-frame';
import { isCompleted } from '../checkpoints/standing';
import { isPassed } from './standing';
import { upNext } from './up-next';

function segmentColour(lab: LabSummary): string {
  if (lab.best?.gold) return 'bg-medal';
  return isPassed(lab) ? 'bg-good' : lab.best ? 'bg-edge' : 'bg-line';
}

/** For a player who has begun: how far they are, and what to do next. */
export function Progress({ labs, checkpoints }: { labs: LabSummary[]; checkpoints: CheckpointSummary[] }): ReactNode {
  const next = upNext(labs, checkpoints);
  const total = (of: (lab: LabSummary) => number): string => formatPoints(labs.reduce((sum, lab) => sum + of(lab), 0));
  return (
    <div className="grid items-center gap-8 md:grid-cols-2">
      <div className="space-y-5">
        <h1 className="text-3xl">Your progress</h1>
        <dl className="grid grid-cols-2 flex-wrap gap-x-10 gap-y-2 sm:flex">
          <Stat label="Points">
            {total(({ best }) => best?.points ?? 0)} of {total(({ points }) => points)}
          </Stat>
          <Stat label="Targets met">
            {labs.filter(isPassed).length} of {labs.length}
          </Stat>
          <Stat label="Golds">{labs.filter(({ best }) => best?.gold).length}</Stat>
          <Stat label="Checkpoints">
            {checkpoints.filter(isCompleted).length} of {checkpoints.length}
          </Stat>
        </dl>
        <div aria-hidden className="flex h-2 max-w-md gap-1">
          {labs.map((lab) => (
            <span key={lab.slug} className={`flex-1 rounded-full ${segmentColour(lab)}`} />
          ))}
        </div>
      </div>
      <div className="card p-5 shadow-sm">
        <p className="eyebrow">{next.eyebrow}</p>
        <p className="mt-1 font-display text-xl font-semibold">{next.title}</p>
        <p className="mt-1 mb-4 text-sm text-muted">{next.summary}</p>
        <ButtonLink href={next.href} variant="primary">
          {next.action} <ArrowRight />
        </ButtonLink>
        <ButtonLink href="/join" variant="ghost" className="ml-2">
          Have a join code?
        </ButtonLink>
      </div>
    </div>
  );
}
