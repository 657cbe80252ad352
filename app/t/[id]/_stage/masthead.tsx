import { Flag, Pause, Snowflake, Sparkles, Trophy, WifiOff, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONES, type Tone } from '@/app/_ui/badge';
import type { Show } from '@/server/protocol/tournament-views';
import { countingLabs, targetOf } from './marks';
import { StandardClock } from './standard-clock';

function Pill({ tone, Icon, children }: { tone: Tone; Icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <span
      className={`flex animate-enter items-center gap-2 rounded-full px-4 py-1.5 font-display font-semibold whitespace-nowrap ring-2 ring-current/40 hall:px-5 hall:py-2 hall:text-2xl ${TONES[tone]}`}
    >
      <Icon className="size-[1em] shrink-0" />
      {children}
    </span>
  );
}

const PHASES = {
  frozen: { tone: 'accent', Icon: Snowflake, children: 'Board frozen' },
  paused: { tone: 'gold', Icon: Pause, children: 'Paused' },
  ended: { tone: 'accent', Icon: Flag, children: 'Time is up' },
  revealing: { tone: 'accent', Icon: Sparkles, children: 'The reveal' },
  published: { tone: 'good', Icon: Trophy, children: 'Final results' },
} as const;

function pillOf({ phase, frozenAt }: Show): ReactNode {
  if (phase === 'lobby' || (phase === 'running' && frozenAt === null)) return null;
  return <Pill key={phase} {...PHASES[phase === 'running' ? 'frozen' : phase]} />;
}

export function Masthead({ show, now, trouble }: { show: Show; now: number; trouble: string | null }): ReactNode {
  const labs = countingLabs(show);
  const [first] = labs;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-3 hall:h-20 hall:shrink-0 hall:flex-nowrap">
      <div className="min-w-0">
        <h1 className="text-2xl wrap-anywhere sm:text-3xl hall:truncate hall:pb-1">{show.title}</h1>
        <p className="text-muted hall:truncate hall:text-xl">
          {first && labs.length === 1
            ? `${first.title} · target ${targetOf(first)}`
            : labs.map(({ title }) => title).join(' · ')}
        </p>
      </div>
      <div className="flex items-center gap-x-6 max-sm:w-full max-sm:flex-row-reverse max-sm:justify-between hall:shrink-0">
        <div role="status" className="flex flex-wrap items-center gap-2 max-sm:last:mr-auto">
          {trouble && (
            <Pill tone="bad" Icon={WifiOff}>
              {trouble}
            </Pill>
          )}
          {pillOf(show)}
          {show.phase === 'lobby' && show.opensAt !== null && (
            <span className="text-muted hall:text-2xl">Opens in</span>
          )}
        </div>
        <StandardClock times={show} now={now} className="text-4xl hall:text-5xl" />
      </div>
    </div>
  );
}
