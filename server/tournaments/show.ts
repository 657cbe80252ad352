import type { Arena } from '../arena';
import type { Caller } from '../command';
import type { Show } from '../protocol/tournament-views';
import { asSeenAt, pendingOf } from '../rules/contest';
import { ok, type Answer } from '../rules/refusal';
import { STAGE_ROWS } from '../rules/reveal';
import { rankingRule } from '../rules/standings';
import { storyOf } from '../rules/story';
import { rowsOf } from '../rules/table';
import { liveState, NO_TOURNAMENT, type State } from './state';
import { frozenTable, headingOf, memo, publicContest, publicTable } from './tables';

const CHARTED_LEADERS = 5;
const SHOWN_MOMENTS = 8;
const SHOWN_ARRIVALS = 60;

export function revealOf(state: State, now: number): Show['reveal'] {
  const { revealStep: step, revealOrder: steps, publishedAt } = state.tournament;
  if (step === null || publishedAt !== null) return null;
  const frozen = frozenTable(state, now);
  const was = rowsOf(frozen, 0, STAGE_ROWS).find(({ id }) => steps[step - 1]?.includes(id)) ?? null;
  return { step, steps: steps.length, rowId: was?.id ?? null, was };
}

function showOf(state: State, now: number): Show {
  const heading = headingOf(state, now);
  const { phase, frozenAt } = heading;
  const endsAt = state.tournament.heldEndAt ?? heading.endsAt;
  const contest = publicContest(state);
  const table = publicTable(state, now);
  // Even once published the story stops at the standard end, or it would show who had extra time.
  const toldUntil = frozenAt ?? (phase === 'published' ? endsAt : null) ?? Infinity;
  const story = memo(state, `story ${toldUntil}`, () => storyOf(asSeenAt(contest, toldUntil)));
  const names = new Map(contest.contestants.map(({ id, name }) => [id, name]));
  const fullPoints = contest.labs.reduce((tenths, { marks }) => tenths + Math.round(marks.points * 10), 0) / 10;
  return {
    ...heading,
    entrants: names.size,
    arrivals: phase === 'lobby' ? [...names.values()].slice(-SHOWN_ARRIVALS) : [],
    metTarget: table.entries.filter(({ points }) => points >= fullPoints).length,
    pending: contest.contestants.reduce(
      (sum, one) => sum + pendingOf(contest, one, frozenAt ?? Infinity, endsAt ?? 0),
      0,
    ),
    metric: table.tieBreak,
    rule: rankingRule(table.tieBreak, 'share'),
    rows: rowsOf(table, 0, STAGE_ROWS),
    chart: table.entries
      .slice(0, CHARTED_LEADERS)
      .map(({ id, name }) => ({ id, name, steps: story.steps.get(id) ?? [] })),
    pauses: state.tournament.pauses.filter(({ from }) => from < (endsAt ?? Infinity)),
    moments: story.moments
      .slice(-SHOWN_MOMENTS)
      .reverse()
      .map(({ at, kind, entrantId, labId }) => ({
        at,
        kind,
        name: names.get(entrantId) ?? '',
        lab: state.labs.find((entry) => entry.labId === labId)?.lab.spec.title ?? '',
      })),
    reveal: revealOf(state, now),
  };
}

export function showKey(tournamentId: string): string {
  return `show ${tournamentId}`;
}

export async function watchTournament(
  arena: Arena,
  caller: Caller,
  { tournament }: { tournament: string },
): Promise<Answer<{ show: Show & { version: number }; now: number }>> {
  const followed = await caller.follow({
    key: showKey(tournament),
    event: 'tournament:update',
    tournamentId: tournament,
    gapMs: 150,
    tickMs: 500,
    async load() {
      const state = await liveState(arena, tournament);
      return state ? ok({ view: showOf(state, arena.now()) }) : NO_TOURNAMENT;
    },
  });
  return followed.ok ? ok({ show: followed.view, now: arena.now() }) : followed;
}
