import { eq } from 'drizzle-orm';
import { only } from '../../db/client';
import { classes } from '../../db/schema';
import type { Arena } from '../arena';
import type { SignedIn } from '../command';
import type { Heading, Message } from '../protocol/tournament-views';
import { clock, closingTime, type Clock } from '../rules/clock';
import { labResult } from '../rules/contest';
import type { Grade } from '../rules/points';
import { ok, type Answer } from '../rules/refusal';
import { resultOf } from '../rules/results';
import type { ClassRole } from '../rules/roles';
import { timingOf, type Entrant } from '../runs/context';
import { mayStart, nextClock } from '../runs/start';
import { gradeOf, isPublished, submissionCap } from '../runs/view';
import { messagesFor } from './messages';
import { stateFor } from './state';
import { contestantOf, headingOf, nameOf, publicNameOf, sheetsOf } from './tables';

export interface OwnLab {
  slug: string;
  submissionCap: number;
  /** Before a run, `remainingMs` is what a run started now would really have. */
  phase: Clock['phase'] | 'not started';
  remainingMs: number;
  /** Why it can't be started now, if it can't. */
  refusal: string | null;
  live: Grade | null;
  final: Grade | null;
  /** What the lab adds to your total, with the host's corrections. Null until published. */
  points: number | null;
}

/** A tournament as one member of its class sees it. */
export interface Lobby extends Heading {
  classId: string;
  className: string;
  role: ClassRole;
  now: number;
  rules: { graded: boolean; teams: boolean; hints: boolean; coach: boolean; freezeMs: number };
  anonymous: boolean;
  /** Null for staff who aren't rehearsing, and for a student who joined after the reveal. */
  entrant: {
    id: string;
    kind: Entrant['kind'];
    name: string;
    publicName: string;
    team: boolean;
    teammates: string[];
    disqualified: boolean;
    warmedUp: boolean;
    /** Your own closing time; null on a clock of your own, and before a race starts. */
    closesAt: number | null;
  } | null;
  ownLabs: OwnLab[];
  messages: Message[];
}

export async function getLobby(
  arena: Arena,
  { account }: SignedIn,
  input: { tournament: string },
): Promise<Answer<{ lobby: Lobby }>> {
  const found = await stateFor(arena, account, input.tournament, 'student');
  if (!found.ok) return found;
  const { state, member } = found;
  const { tournament } = state;
  const { classId, graded, teams, hints, coach, freezeMs } = tournament;
  const entrant = state.entrantOf.get(account.id) ?? null;
  const [messages, { className }] = await Promise.all([
    messagesFor(arena, tournament.id, account.id),
    arena.db.select({ className: classes.name }).from(classes).where(eq(classes.id, classId)).then(only),
  ]);
  const now = arena.now();

  const ownLabs = state.labs.map(({ lab, limitMs, voided }): OwnLab => {
    const seat = { lab, limitMs, tournament, entrant, isStaff: member.role !== 'student', ranked: !voided };
    const run = entrant && sheetsOf(state, entrant.id).get(lab.labId);
    const { phase, remainingMs } = run ? clock(timingOf({ run, tournament, entrant }), now) : nextClock(seat, now);
    const start = run ? ok() : mayStart(seat, now);
    const published = run ? isPublished({ run, tournament }) : tournament.publishedAt !== null;
    const counted = entrant && published ? labResult('final', lab, contestantOf(state, entrant)) : null;
    return {
      slug: lab.slug,
      submissionCap: submissionCap(lab, tournament),
      phase: run ? phase : 'not started',
      remainingMs,
      refusal: start.ok ? null : start.message,
      live: run ? gradeOf(resultOf('live', lab, run)) : null,
      final: run && published ? gradeOf(resultOf('final', lab, run)) : null,
      points: counted ? (voided || entrant?.disqualified ? 0 : counted.points) : null,
    };
  });

  return ok({
    lobby: {
      ...headingOf(state, now),
      ...{ classId, className, role: member.role, now, anonymous: member.anonymous, ownLabs, messages },
      rules: { graded, teams, hints, coach, freezeMs },
      entrant: entrant && {
        ...{ id: entrant.id, kind: entrant.kind, disqualified: entrant.disqualified },
        name: nameOf(entrant),
        publicName: publicNameOf(entrant),
        team: entrant.teamName !== null,
        teammates: entrant.members.filter(({ userId }) => userId !== account.id).map(({ handle }) => handle),
        warmedUp: entrant.members.some(({ userId, warmedUp }) => userId === account.id && warmedUp),
        closesAt:
          entrant.kind === 'player' && tournament.opensAt !== null ? closingTime(tournament, entrant, now) : null,
      },
    },
  });
}
