import type { Heading } from '../protocol/tournament-views';
import { asSeenAt, pendingOf, standings, type Contest, type Contestant } from '../rules/contest';
import { timesOf } from '../rules/phases';
import { revealedTable } from '../rules/reveal';
import type { Table } from '../rules/table';
import type { RunSheet } from '../runs/sheets';
import type { Enrolled } from './roll';
import type { State } from './state';

const memos = new WeakMap<State, Map<string, unknown>>();

/** Works something out once for a state, however many screens ask. */
export function memo<Value>(state: State, key: string, compute: () => Value): Value {
  const known = memos.get(state) ?? new Map<string, unknown>();
  memos.set(state, known);
  if (!known.has(key)) known.set(key, compute());
  return known.get(key) as Value;
}

export function nameOf({ teamName, members }: Enrolled): string {
  return teamName ?? members[0]?.handle ?? '';
}

export function publicNameOf(entrant: Enrolled): string {
  return entrant.teamName === null && entrant.members[0]?.anonymous
    ? `Anonymous ${entrant.id.slice(0, 4).toUpperCase()}`
    : nameOf(entrant);
}

/** An entrant's runs, by lab id. */
export function sheetsOf(state: State, entrantId: string): Map<string, RunSheet> {
  const all = memo(state, 'sheets', () => {
    const byEntrant = new Map<string | null, Map<string, RunSheet>>();
    for (const sheet of state.sheets.values()) {
      byEntrant.set(
        sheet.entrantId,
        (byEntrant.get(sheet.entrantId) ?? new Map<string, RunSheet>()).set(sheet.labId, sheet),
      );
    }
    return byEntrant;
  });
  return all.get(entrantId) ?? new Map<string, RunSheet>();
}

export function contestantOf(state: State, entrant: Enrolled, name = nameOf(entrant)): Contestant {
  const overrides = state.overrides.filter(({ entrantId }) => entrantId === entrant.id);
  return {
    id: entrant.id,
    name,
    sheets: sheetsOf(state, entrant.id),
    overrides: new Map(overrides.map(({ labId, points }) => [labId, points])),
  };
}

export function countingLabs(state: State, slug: string | null = null): State['labs'][number]['lab'][] {
  return state.labs.filter(({ voided, lab }) => !voided && (slug === null || lab.slug === slug)).map(({ lab }) => lab);
}

/** The contest that staff see and that grades come from. It includes make-ups. */
export function trueContest(state: State): Contest {
  const ranked = state.entrants.filter(({ kind, disqualified }) => kind !== 'rehearsal' && !disqualified);
  return { labs: countingLabs(state), contestants: ranked.map((entrant) => contestantOf(state, entrant)) };
}

/** The event itself, under public names and not yet masked. */
export function publicContest(state: State, slug: string | null = null): Contest {
  return memo(state, `contest ${slug}`, () => ({
    labs: countingLabs(state, slug),
    contestants: state.entrants
      .filter(({ kind, disqualified }) => kind === 'player' && !disqualified)
      .map((entrant) => contestantOf(state, entrant, publicNameOf(entrant))),
  }));
}

/** Live scores up to the freeze, with a count of what each row has sent since. */
export function frozenTable(state: State, now: number, slug: string | null = null): Table {
  const { frozenAt, endsAt } = timesOf({ ...state.tournament, publishedAt: null }, now);
  return memo(state, `frozen ${slug} ${frozenAt}`, () => {
    const contest = publicContest(state, slug);
    const table = standings('live', asSeenAt(contest, frozenAt ?? Infinity));
    const pending = new Map(
      contest.contestants.map((one) => [
        one.id,
        pendingOf(contest, one, frozenAt ?? Infinity, state.tournament.heldEndAt ?? endsAt ?? 0),
      ]),
    );
    return { ...table, entries: table.entries.map((entry) => ({ ...entry, pending: pending.get(entry.id) ?? 0 })) };
  });
}

/** The board that anyone may see. The reveal steps through the whole tournament's; a single lab's waits for publishing. */
export function publicTable(state: State, now: number, slug: string | null = null): Table {
  const { publishedAt, revealStep, revealOrder } = state.tournament;
  if (publishedAt !== null) return memo(state, `final ${slug}`, () => standings('final', publicContest(state, slug)));
  if (!revealStep || (slug !== null && state.labs.length > 1)) return frozenTable(state, now, slug);
  return memo(state, 'revealed', () =>
    revealedTable(publicContest(state), frozenTable(state, now), revealOrder.slice(0, revealStep)),
  );
}

export function headingOf({ tournament, labs }: State, now: number): Heading {
  const { id, title, mode, timeZone } = tournament;
  return {
    ...{ tournament: id, title, mode, timeZone },
    ...timesOf(tournament, now),
    labs: labs.map(({ voided, lab: { slug, spec } }) => ({
      ...{ slug, title: spec.title, metric: spec.metric, target: spec.target },
      ...{ gold: spec.gold ?? null, points: spec.points, voided },
    })),
  };
}
