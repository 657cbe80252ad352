import type { ReactNode } from 'react';
import { Clock } from '@/app/_ui/clock';
import type { Times } from '@/server/rules/phases';

/** The clock of someone with no extra time, or the wait for a window to open. Nothing once time is up. */
export function StandardClock({ times, now, className }: { times: Times; now: number; className: string }): ReactNode {
  const { phase, opensAt, endsAt, pausedAt } = times;
  if (phase === 'lobby' && opensAt !== null)
    return <Clock label="Opens in" remainingMs={opensAt - now} running className={className} />;
  if ((phase !== 'running' && phase !== 'paused') || endsAt === null) return null;
  return <Clock remainingMs={endsAt - (pausedAt ?? now)} running={phase === 'running'} className={className} />;
}
