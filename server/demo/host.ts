import { setTimeout as sleep } from 'node:timers/promises';
import type { ConsoleView } from '../protocol/tournament-views';
import type { Line } from './line';

export interface Pace {
  lobbyMs: number;
  raceMs: number;
  revealStepMs: number;
}

/** Does what a host would, unless the person has done it first. Once they touch the reveal, it is theirs. */
export async function hostRace(line: Line, tournament: string, pace: Pace, say: (news: string) => void): Promise<void> {
  async function until(reached: (view: ConsoleView) => boolean, withinMs = Infinity): Promise<ConsoleView> {
    for (const endsAt = Date.now() + withinMs; ; await sleep(200)) {
      const { console: view } = await line.must('tournament:console', { tournament });
      if (reached(view) || Date.now() >= endsAt) return view;
    }
  }

  say(`The race starts in ${Math.round(pace.lobbyMs / 1_000)} s, or when you press Start.`);
  if ((await until(({ phase }) => phase !== 'lobby', pace.lobbyMs)).phase === 'lobby')
    await line.send('tournament:start', { tournament });
  say('The race is on. Watch bot-overfit: it tunes its answers to the live score.');

  await until(({ settled }) => settled);
  say('Time is up. The reveal runs by itself, unless you take it over.');
  for (let step: number | undefined; ;) {
    const moved = ({ phase, reveal }: ConsoleView): boolean => phase === 'published' || reveal?.step !== step;
    const view = await until(moved, pace.revealStepMs * (step === undefined ? 2 : 1));
    if (moved(view)) {
      say('The reveal is yours.');
      break;
    }
    if (view.reveal && view.reveal.step === view.reveal.steps) {
      await line.must('tournament:publish', { tournament });
      break;
    }
    const next = step === undefined ? 0 : step + 1;
    // Refused while somebody plays on in time that the person has added.
    if ((await line.send('tournament:reveal', { tournament, step: next })).ok) {
      step = next;
      await until(({ phase, reveal }) => phase === 'published' || reveal?.step === next, 5_000);
    }
  }
  await until(({ phase }) => phase === 'published');
  say('The podium is up. The console now leads to the results and the debrief. Ctrl-C stops the demo.');
}
