import type { Board, YourPlace } from './boards';
import type { CoachReport } from './coach';
import type { Feedback } from './runs';
import type { ConsoleView, Show } from './tournament-views';

/** What the server sends unasked. */
export interface Pushes {
  /** To the entrant, when a submission has been in the sandbox long enough to be worth saying so. */
  'submission:running': { submissionId: string; runId: string };
  'submission:judged': Feedback & { submissionId: string; runId: string };
  /** To the entrant, when a run starts, is picked from, closes or settles. Ask for it again. */
  'run:changed': { runId: string; lab: string; tournament: string | null };
  /** To its class, when staff change something that players see. Ask for it, and for your run, again. */
  'tournament:changed': { tournament: string };
  /** To the entrant, when a comment on their submission is written, read or deleted. */
  'comments:changed': { submissionId: string };
  /** To the player, after a Try: all that the coach has found so far. */
  'coach:report': CoachReport;
  'board:update': Board;
  'board:you': YourPlace;
  'tournament:update': Show & { version: number };
  'console:update': ConsoleView & { version: number };
  /** Pushes may have been lost on the server's side. Ask again for what is on screen, as after a reconnect. */
  resync: Record<string, never>;
}

export type Push = { [Event in keyof Pushes]: { event: Event; payload: Pushes[Event] } }[keyof Pushes];
