import { count, formatClock } from '@/app/_ui/format';
import type { ConsoleView } from '@/server/protocol/tournament-views';
import type { Order } from './actions';

export interface NextStep {
  headline: string;
  note: string;
  /** The one main button. Assistants get it only if it is `anyStaff`. */
  main?: { label: string; order: Order; anyStaff?: true };
}

function stillPlaying({ roster, pausedAt }: ConsoleView, now: number): string {
  const ends = roster.flatMap(({ kind, endsAt, need }) =>
    kind === 'player' && need !== 'disqualified' && endsAt !== null ? [endsAt] : [],
  );
  return ends.length > 0
    ? `${count(ends.length, 'entrant')} still playing, for up to ${formatClock(Math.max(...ends) - (pausedAt ?? now))}.`
    : 'Waiting for the last scores, and for anyone who may still start.';
}

/** Where the tournament stands, and the one thing to do next. */
export function nextStep(view: ConsoleView, now: number): NextStep {
  const { phase, reveal, mode } = view;
  const board = view.frozenAt === null ? 'The public board is live.' : 'The public board is frozen.';
  if (phase === 'published')
    return { headline: 'Published', note: 'Everyone can see the results and the walkthroughs.' };
  if (phase === 'lobby')
    return {
      headline: 'Lobby',
      note: mode === 'race' ? 'Every clock starts when you do.' : 'The window opens by itself.',
      main: { label: mode === 'race' ? 'Start the race' : 'Open the window now', order: ['tournament:start', {}] },
    };
  if (reveal)
    return {
      headline: 'The reveal',
      note: `Step ${reveal.step} of ${reveal.steps}${reveal.was ? `: ${reveal.was.name}` : ''}.`,
      main:
        reveal.step < reveal.steps
          ? { label: 'Reveal the next', order: ['tournament:reveal', { step: reveal.step + 1 }] }
          : { label: 'Publish and show the podium', order: ['tournament:publish', {}] },
    };
  if (view.paused)
    return {
      headline: 'Paused',
      note: 'Every clock is stopped.',
      main: { label: 'Resume', order: ['tournament:pause', { paused: false }], anyStaff: true },
    };
  if (view.settled)
    return {
      headline: 'Every run is judged',
      note: 'Once you reveal or publish, nobody can be given more time.',
      main: { label: 'Begin the reveal', order: ['tournament:reveal', { step: 0 }] },
    };
  return {
    headline: phase === 'running' ? 'Running' : 'Time is up',
    note: phase === 'running' ? board : stillPlaying(view, now),
    ...(!view.stopped && { main: { label: 'Pause', order: ['tournament:pause', { paused: true }], anyStaff: true } }),
  };
}
