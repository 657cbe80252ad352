import { ChevronLeft, ChevronRight, Play } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { send } from '@/app/_live/socket';
import { Button } from '@/app/_ui/button';
import type { Show } from '@/server/protocol/tournament-views';
import type { Answer } from '@/server/rules/refusal';

/** A presenter's clicker sends Page Up and Page Down, or the arrows. */
const FORWARD_KEYS = ['ArrowRight', 'ArrowDown', 'PageDown', ' '];
const BACK_KEYS = ['ArrowLeft', 'ArrowUp', 'PageUp'];

/** Lets an instructor run the event from the one screen that the hall sees. */
export function Presenter({ show: { tournament, phase, mode, reveal } }: { show: Show }): ReactNode {
  const [refusal, setRefusal] = useState<{ phase: string; words: string } | null>(null);
  const stepping = phase === 'ended' || phase === 'revealing';
  const last = reveal !== null && reveal.step >= reveal.steps;

  function report(answer: Answer): void {
    // The server's reason would tell the hall that somebody has extra time.
    setRefusal(answer.ok ? null : { phase, words: answer.code === 'closed' ? 'Not ready yet.' : answer.message });
  }
  function forward(): void {
    const step = reveal ? reveal.step + 1 : 0;
    void (last ? send('tournament:publish', { tournament }) : send('tournament:reveal', { tournament, step })).then(
      report,
    );
  }
  function back(): void {
    if (reveal?.step) void send('tournament:reveal', { tournament, step: reveal.step - 1 }).then(report);
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const move = FORWARD_KEYS.includes(event.key) ? forward : BACK_KEYS.includes(event.key) ? back : null;
    const forButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
    if (!move || forButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) move();
  });
  useEffect(() => {
    if (!stepping) return;
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [stepping]);

  return (
    <>
      <p role="alert" className="font-semibold text-bad">
        {refusal?.phase === phase && refusal.words}
      </p>
      {phase === 'lobby' && mode === 'race' && (
        <Button variant="primary" size="sm" onClick={() => send('tournament:start', { tournament }).then(report)}>
          <Play />
          Start the race
        </Button>
      )}
      {reveal && (
        <Button size="sm" disabled={reveal.step === 0} onClick={back}>
          <ChevronLeft />
          Back
        </Button>
      )}
      {stepping && (
        <Button size="sm" aria-keyshortcuts="ArrowRight Space PageDown" onClick={forward}>
          {last ? 'Publish and show the podium' : reveal ? 'Next' : 'Begin the reveal'}
          <ChevronRight />
        </Button>
      )}
    </>
  );
}
