import type { Arena } from '../arena';
import type { SignedIn } from '../command';
import type { Heading } from '../protocol/tournament-views';
import { labResult } from '../rules/contest';
import { roundScore } from '../rules/points';
import { ok, refuse, type Answer } from '../rules/refusal';
import { stateFor } from './state';
import { countingLabs, headingOf, publicContest } from './tables';

export interface Debrief extends Heading {
  /** Your own entrant, if you played. */
  you: string | null;
  outcomes: {
    slug: string;
    baseline: number;
    /** A student sees no names but their own, so that the bottom of the class is never on show. */
    entrants: { id: string; name: string | null; live: number; final: number; points: number }[];
  }[];
}

export async function getDebrief(
  arena: Arena,
  { account }: SignedIn,
  input: { tournament: string },
): Promise<Answer<{ debrief: Debrief }>> {
  const found = await stateFor(arena, account, input.tournament, 'student');
  if (!found.ok) return found;
  const { state, member } = found;
  if (state.tournament.publishedAt === null)
    return refuse('closed', 'The debrief opens when the results are published.');
  const you = state.entrantOf.get(account.id)?.id ?? null;
  const outcomes = countingLabs(state).map((lab) => ({
    slug: lab.slug,
    baseline: roundScore(lab.baseline.final ?? lab.baseline.live, lab.baseline.final !== null),
    entrants: publicContest(state)
      .contestants.flatMap((contestant) => {
        const [live, final] = [labResult('live', lab, contestant), labResult('final', lab, contestant)];
        if (live?.score == null || final?.score == null) return [];
        const name = member.role !== 'student' || contestant.id === you ? contestant.name : null;
        return [{ id: contestant.id, name, live: live.score, final: final.score, points: final.points }];
      })
      .sort((a, b) => b.points - a.points || a.id.localeCompare(b.id)),
  }));
  return ok({ debrief: { ...headingOf(state, arena.now()), you, outcomes } });
}
