import { Check, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AttemptView } from '@/server/checkpoints/attempts';

interface StepsProps {
  attempt: AttemptView;
  current: string;
  onOpen: (check: string) => void;
}

/** A list of titles beside the check, or on a phone a row of numbers above it. */
export function Steps({ attempt: { rounds, checksDone, checksNeeded }, current, onOpen }: StepsProps): ReactNode {
  const all = rounds.flatMap(({ checks }) => checks);
  return (
    <nav aria-label="Checks" className="space-y-4">
      <div className="space-y-1.5">
        <p className="text-sm font-medium tabular-nums">
          {checksDone} of {checksNeeded} checks done
        </p>
        <div aria-hidden className="h-1.5 rounded-full bg-line">
          <div className="h-full rounded-full bg-good" style={{ width: `${(100 * checksDone) / checksNeeded}%` }} />
        </div>
      </div>
      {rounds.map(({ title, checks }, index) => (
        <div key={index} className="space-y-1">
          <p className="flex items-center gap-1.5 eyebrow">
            {title}
            {checks.length === 0 && (
              <Lock role="img" aria-label="Opens when the checks before it are done" className="size-3" />
            )}
          </p>
          <ol className="flex flex-wrap lg:flex-col">
            {checks.map((check) => (
              <li key={check.id}>
                <button
                  type="button"
                  aria-current={check.id === current ? 'step' : undefined}
                  onClick={() => onOpen(check.id)}
                  className="flex w-full items-center gap-2.5 rounded-lg p-2 text-left text-sm hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:font-semibold lg:py-1.5"
                >
                  <span
                    className={`grid size-6 shrink-0 place-items-center rounded-full border text-xs tabular-nums ${check.rule.model === null ? 'border-edge/60 bg-surface' : 'border-good bg-good text-on-accent'}`}
                  >
                    {check.rule.model === null ? (
                      all.indexOf(check) + 1
                    ) : (
                      <Check role="img" aria-label="Done" className="size-3.5" />
                    )}
                  </span>
                  <span className="max-lg:sr-only">
                    {check.title} {check.optional && <span className="font-normal text-muted">(optional)</span>}
                  </span>
                </button>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </nav>
  );
}
