import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { Clock, useCountdown } from '@/app/_ui/clock';
import { count } from '@/app/_ui/format';
import { useLab } from '../lab-context';
import { FinishButton } from './finish-button';
import type { Starter } from './use-start';

const PHASES = { running: 'Running', paused: 'Paused by the host', over: 'Run over' };

/** The clock, what state the run is in, and the one button that starts or ends it. */
export function RunBar({ starter }: { starter: Starter }): ReactNode {
  const { lab, desk, run } = useLab();
  const running = run?.phase === 'running';
  const underWay = run !== null && run.phase !== 'over';
  const remainingMs = run ? run.remainingMs : (desk?.next.remainingMs ?? lab.limitMs);
  const leftMs = useCountdown(remainingMs, running);
  const refusal = run ? null : desk?.next.refusal;
  const phase = !run ? 'Not started' : running && leftMs === 0 ? 'Time is up' : PHASES[run.phase];
  const detail = underWay ? `${count(run.submissionsLeft, 'submission')} left` : (starter.error ?? refusal);

  return (
    <div
      className={`sticky top-0 z-10 flex min-h-14 shrink-0 items-center gap-4 border-b px-4 max-lg:order-first ${run?.phase === 'paused' ? 'bg-gold-soft!' : 'bg-surface'}`}
    >
      <Clock
        remainingMs={remainingMs}
        running={running}
        className={`min-w-19 text-2xl ${running ? '' : 'text-muted'}`}
      />
      <div className="min-w-0 flex-1 py-1">
        <p role="status" className="text-sm font-semibold">
          {phase}
        </p>
        <p
          role={starter.error ? 'alert' : undefined}
          className={`text-xs tabular-nums ${starter.error && !underWay ? 'text-bad' : 'text-muted'}`}
        >
          {detail ?? (run ? 'Nothing more counts for this run' : 'The clock runs once you press Start')}
        </p>
      </div>
      {underWay && <FinishButton run={run} />}
      {!underWay && !(run && lab.tournament) && (
        <Button variant="primary" busy={starter.busy} disabled={Boolean(refusal)} onClick={starter.start}>
          <Play className="fill-current" />
          {run ? 'Start again' : 'Start'}
        </Button>
      )}
      {underWay && (
        <div
          aria-hidden
          className="absolute -bottom-px left-0 h-0.5 bg-accent"
          style={{ width: `${(100 * leftMs) / run.allowanceMs}%` }}
        />
      )}
    </div>
  );
}
