import type { Arena } from '../arena';
import type { SignedIn } from '../command';
import { csvDownload } from '../csv';
import type { Download } from '../protocol/spec';
import type { StudentResult } from '../protocol/tournaments';
import { labResult, standings } from '../rules/contest';
import { ok, refuse, type Answer } from '../rules/refusal';
import { rowsOf } from '../rules/table';
import { NOT_SETTLED } from './publish';
import { isSettled, type Enrolled } from './roll';
import { loadState, stateFor, type State } from './state';
import { contestantOf, countingLabs, sheetsOf, trueContest } from './tables';

export const NOT_PUBLISHED = refuse('forbidden', 'Assistants see final results once they are published.');

export interface Results {
  title: string;
  published: boolean;
  labs: { lab: string; title: string; points: number }[];
  results: StudentResult[];
}

function statusOf(state: State, entrant: Enrolled): StudentResult['status'] {
  if (entrant.disqualified) return 'disqualified';
  const sheets = [...sheetsOf(state, entrant.id).values()];
  const graded = sheets.length > 0 || state.overrides.some(({ entrantId }) => entrantId === entrant.id);
  if (entrant.kind === 'player') return graded ? 'played' : 'absent';
  return graded && sheets.every(({ checkAt }) => checkAt === null) ? 'make-up' : 'make-up pending';
}

/** One row a student, best first. Teammates get equal points. The caller decides who may see it. */
export function resultsOf(state: State): Results {
  const labs = countingLabs(state);
  const entrants = state.entrants
    .filter(({ kind }) => kind !== 'rehearsal')
    .map((entrant) => ({ entrant, status: statusOf(state, entrant) }));
  const waiting = new Set(
    entrants.filter(({ status }) => status === 'make-up pending').map(({ entrant }) => entrant.id),
  );
  const contest = trueContest(state);
  const table = standings('final', { labs, contestants: contest.contestants.filter(({ id }) => !waiting.has(id)) });
  const rows = new Map(rowsOf(table, 0, Infinity).map((row) => [row.id, row]));

  const results = entrants.flatMap(({ entrant, status }) => {
    const contestant = contestantOf(state, entrant);
    const counts = status === 'played' || status === 'make-up';
    const nothing = counts || status === 'disqualified' ? 0 : null;
    const row = rows.get(entrant.id);
    const perLab = labs.map((lab) => {
      const [live, final] = counts ? [labResult('live', lab, contestant), labResult('final', lab, contestant)] : [];
      const override = state.overrides.find(({ entrantId, labId }) => entrantId === entrant.id && labId === lab.labId);
      return {
        ...{ lab: lab.slug, points: final?.points ?? nothing, score: final?.score ?? null, gold: final?.gold ?? false },
        ...{ livePoints: live?.points ?? null, liveScore: live?.score ?? null },
        ...{ submissionId: final?.submissionId ?? null, override: override?.reason ?? null },
      };
    });
    return entrant.members.map(({ userId, handle, name }) => ({
      ...{ userId, handle, name, entrantId: entrant.id, team: entrant.teamName, status },
      ...{ rank: row?.rank ?? null, points: row?.points ?? nothing, labs: perLab },
    }));
  });
  return {
    title: state.tournament.title,
    published: state.tournament.publishedAt !== null,
    labs: labs.map(({ slug, spec }) => ({ lab: slug, title: spec.title, points: spec.points })),
    results: results.sort(
      (a, b) => (a.rank ?? Number.MAX_VALUE) - (b.rank ?? Number.MAX_VALUE) || a.handle.localeCompare(b.handle),
    ),
  };
}

/** Refused until settled, so that an export never holds anything but the true result. */
export async function getResults(
  arena: Arena,
  { account }: SignedIn,
  input: { tournament: string },
): Promise<Answer<Results>> {
  const found = await stateFor(arena, account, input.tournament, 'assistant', loadState);
  if (!found.ok) return found;
  const { state, member } = found;
  if (member.role !== 'instructor' && state.tournament.publishedAt === null) {
    return NOT_PUBLISHED;
  }
  return isSettled(state, state.sheets.values(), arena.now()) ? ok(resultsOf(state)) : NOT_SETTLED;
}

export async function downloadResults(
  arena: Arena,
  caller: SignedIn,
  input: { tournament: string },
): Promise<Answer<Download>> {
  const found = await getResults(arena, caller, input);
  if (!found.ok) return found;
  const perLab = ['points', 'final score', 'live score', 'submission', 'override'];
  return ok(
    csvDownload(`${found.title} results`, [
      [
        'Rank',
        'Handle',
        'Name',
        'Team',
        'Status',
        'Points',
        ...found.labs.flatMap(({ title }) => perLab.map((column) => `${title} ${column}`)),
      ],
      ...found.results.map(({ rank, handle, name, team, status, points, labs }) => [
        ...[rank, handle, name, team, status, points],
        ...labs.flatMap((lab) => [lab.points, lab.score, lab.liveScore, lab.submissionId, lab.override]),
      ]),
    ]),
  );
}
