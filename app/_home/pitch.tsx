import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LabSummary } from '@/server/runs/lab-list';
import { ButtonLink } from '../_ui/button';

/** Fixed scatter around a line, in pixels. Every fourth point is drawn as held out. */
const OFFSETS = [9, -14, 4, 19, -8, -21, 12, -5, 24, -13, 3, -24, 15, -3, -17, 17, 6, -11, 21, -15, 2];

function Sketch(): ReactNode {
  const lineAt = (x: number): number => 205 - x * 0.42;
  return (
    <div aria-hidden className="card p-4 shadow-sm max-lg:hidden">
      <svg viewBox="0 0 400 230" className="w-full">
        <path d="M1 0V229H400" className="fill-none stroke-line" strokeWidth="1.5" />
        <path d={`M10 ${lineAt(10)}L395 ${lineAt(395)}`} className="stroke-accent" strokeWidth="2" />
        {OFFSETS.map((offset, index) => {
          const x = 26 + index * 17.5;
          const y = lineAt(x) + offset * 1.3;
          if (index % 4 !== 3) return <circle key={index} cx={x} cy={y} r="4.5" className="fill-ink" />;
          return (
            <g key={index} className="fill-surface stroke-accent">
              <path d={`M${x} ${y}V${lineAt(x)}`} strokeDasharray="2 3" />
              <circle cx={x} cy={y} r="5" strokeWidth="2" />
            </g>
          );
        })}
      </svg>
      <p className="mt-3 flex items-center gap-2 text-xs text-muted">
        <span className="size-2.5 rounded-full bg-ink" /> Rows that you learn from
        <span className="ml-4 size-2.5 rounded-full border-2 border-accent" /> Rows that you are scored on
      </p>
    </div>
  );
}

export function Pitch({ first }: { first: LabSummary | undefined }): ReactNode {
  return (
    <div className="grid items-center gap-12 lg:grid-cols-[1fr_26rem]">
      <div className="space-y-5">
        <h1 className="text-3xl sm:text-4xl">
          Beat the clock on rows you <span className="text-accent">haven&apos;t seen.</span>
        </h1>
        <p className="max-w-xl text-lg text-muted">
          Short machine-learning labs, one idea each. Write <code className="text-base text-ink">predict</code> in
          Python or JavaScript, get scored on held-out data, and watch the board move.
        </p>
        <div className="flex flex-wrap gap-3 max-sm:*:grow">
          {first && (
            <ButtonLink href={`/labs/${first.slug}`} variant="primary" size="lg">
              Open the first lab <ArrowRight />
            </ButtonLink>
          )}
          <ButtonLink href="/leaderboard" size="lg">
            Watch the board
          </ButtonLink>
          <ButtonLink href="/join" variant="ghost" size="lg">
            Have a join code?
          </ButtonLink>
        </div>
      </div>
      <Sketch />
    </div>
  );
}
