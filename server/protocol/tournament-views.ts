import type { Pause } from '../rules/clock';
import type { MetricName } from '../rules/metrics';
import type { Times } from '../rules/phases';
import type { Moment, Step } from '../rules/story';
import type { BoardRow } from './boards';

export interface TournamentLabView {
  slug: string;
  title: string;
  metric: MetricName;
  target: number;
  gold: number | null;
  points: number;
  voided: boolean;
}

/** What anyone may know of a tournament. Times are the server's; compare them with `now` or `version`. */
export interface Heading extends Times {
  tournament: string;
  title: string;
  mode: 'race' | 'window';
  timeZone: string;
  labs: TournamentLabView[];
}

/** The spectators' and the projector's view. It is the same whoever asks. */
export interface Show extends Heading {
  entrants: number;
  /** In the lobby: public names, the latest to arrive last. */
  arrivals: string[];
  /** How many have met every lab's target, as far as the board shows. */
  metTarget: number;
  /** Submissions behind the freeze. */
  pending: number;
  metric: MetricName | null;
  rule: string;
  /** The top ten. During the reveal, a row that is no longer provisional has had its step. */
  rows: BoardRow[];
  chart: { id: string; name: string; steps: Step[] }[];
  /** Those that began before the standard end. The chart leaves them out of its time. */
  pauses: Pause[];
  /** The latest first. */
  moments: { at: number; kind: Moment['kind']; name: string; lab: string }[];
  /**
   * `rowId` is the row that this step turned final, and `was` that row on the frozen board. Both are null at step 0, and
   * on the step for everyone below the top ten.
   */
  reveal: { step: number; steps: number; rowId: string | null; was: BoardRow | null } | null;
}

export interface Message {
  id: string;
  at: number;
  /** Null on an announcement. */
  question: string | null;
  answer: string | null;
  toAll: boolean;
}

/** In the order of who needs help. */
export const NEEDS = [
  'offline',
  'not started',
  'only errors',
  'no score yet',
  'improving',
  'target met',
  'finished',
  'disqualified',
] as const;
export type Need = (typeof NEEDS)[number];

export interface RosterEntry {
  id: string;
  name: string;
  kind: 'player' | 'make-up';
  team: boolean;
  members: { userId: string; handle: string; name: string; online: boolean; warmedUp: boolean }[];
  need: Need;
  multiplier: number;
  addedMs: number;
  /** When their last running clock ends. The time left is `endsAt - (pausedAt ?? now)`, with the console's `pausedAt`. */
  endsAt: number | null;
  submissions: number;
  /** On the true live board. */
  rank: number | null;
  points: number | null;
  score: number | null;
  golds: number;
}

/** The staff's view. It holds live scores only, so it is safe for assistants. */
export interface ConsoleView extends Heading {
  classId: string;
  role: 'assistant' | 'instructor';
  teams: boolean;
  rehearsing: boolean;
  /** Whether clocks are paused, which can outlast the standard end while someone has extra time. */
  paused: boolean;
  /** The clocks are stopped for good, so they can't be paused or given time. */
  stopped: boolean;
  /** The last run has ended and is judged: the reveal can begin. */
  settled: boolean;
  reveal: Show['reveal'];
  metric: MetricName | null;
  roster: RosterEntry[];
  /** What the latest submissions failed with, the commonest first. */
  errors: { message: string; entrants: number; submissionId: string }[];
  messages: (Message & { asker: string | null })[];
  versions: {
    slug: string;
    version: number;
    latest: number;
    /** The version on which a rejudge is prepared. */
    prepared: number | null;
    undoable: boolean;
    /** Whether the reader is the lab's author, and so can correct it. */
    editable: boolean;
  }[];
  health: { judges: number; languages: string[]; jobs: number; oldestSeconds: number };
}
