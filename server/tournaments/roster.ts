import { NEEDS, type ConsoleView, type Need, type RosterEntry } from '../protocol/tournament-views';
import { clock, closingTime, pauseAt } from '../rules/clock';
import { standings } from '../rules/contest';
import { resultOf } from '../rules/results';
import { rowsOf, type Table } from '../rules/table';
import { timingOf } from '../runs/context';
import type { Enrolled } from './roll';
import type { State } from './state';
import { countingLabs, memo, nameOf, sheetsOf, trueContest } from './tables';

export function trueTable(state: State): Table {
  return memo(state, 'true', () => standings('live', trueContest(state)));
}

function needOf(state: State, entrant: Enrolled, { online, over }: { online: boolean; over: boolean }): Need {
  if (entrant.disqualified) return 'disqualified';
  const sheets = sheetsOf(state, entrant.id);
  const metEveryTarget = countingLabs(state).every((lab) => {
    const sheet = sheets.get(lab.labId);
    return sheet && resultOf('live', lab, sheet)?.points === lab.marks.points;
  });
  if (metEveryTarget) return 'target met';
  if (over) return sheets.size === 0 ? 'not started' : 'finished';
  if (!online) return 'offline';
  if (sheets.size === 0) return 'not started';
  const attempts = [...sheets.values()].flatMap((sheet) => sheet.attempts);
  if (attempts.some(({ verdict }) => verdict === 'scored')) return 'improving';
  return attempts.some(({ failure }) => failure !== null) ? 'only errors' : 'no score yet';
}

export function rosterOf(state: State, online: Set<string>, now: number): RosterEntry[] {
  const { tournament } = state;
  const rows = memo(state, 'rows', () => new Map(rowsOf(trueTable(state), 0, Infinity).map((row) => [row.id, row])));
  // While paused, deadlines are given as they stood when the pause began, so that they hold still.
  const moment = pauseAt(tournament, now)?.from ?? now;
  const roster = state.entrants.flatMap((entrant): RosterEntry[] => {
    const { id, kind, multiplier, addedMs } = entrant;
    if (kind === 'rehearsal') return [];
    const sheets = [...sheetsOf(state, id).values()];
    const running = sheets
      .map((run) => clock(timingOf({ run, tournament, entrant }), moment))
      .filter(({ phase }) => phase !== 'over');
    const mayStillStart =
      sheets.length < countingLabs(state).length && (kind === 'make-up' || now < closingTime(tournament, entrant, now));
    const members = entrant.members.map(({ anonymous, ...member }) => ({
      ...member,
      online: online.has(member.userId),
    }));
    const row = rows.get(id);
    return [
      {
        ...{ id, kind, multiplier, addedMs, members, name: nameOf(entrant), team: entrant.teamName !== null },
        need: needOf(state, entrant, {
          online: members.some((member) => member.online),
          over: running.length === 0 && !mayStillStart,
        }),
        endsAt: running.length > 0 ? Math.max(...running.map(({ deadline }) => deadline)) : null,
        submissions: sheets.reduce((sum, { attempts }) => sum + attempts.length, 0),
        ...{ rank: row?.rank ?? null, points: row?.points ?? null, score: row?.score ?? null, golds: row?.golds ?? 0 },
      },
    ];
  });
  return roster.sort((a, b) => NEEDS.indexOf(a.need) - NEEDS.indexOf(b.need) || (a.points ?? 0) - (b.points ?? 0));
}

export function commonErrors(state: State): ConsoleView['errors'] {
  const errors = new Map<string, ConsoleView['errors'][number]>();
  for (const entrant of state.entrants.filter(({ kind }) => kind !== 'rehearsal')) {
    const latest = [...sheetsOf(state, entrant.id).values()]
      .flatMap(({ attempts }) => attempts.slice(-1))
      .sort((a, b) => b.receivedAt - a.receivedAt)[0];
    if (!latest?.failure) continue;
    errors.set(latest.failure, {
      message: latest.failure,
      entrants: (errors.get(latest.failure)?.entrants ?? 0) + 1,
      submissionId: latest.id,
    });
  }
  return [...errors.values()].sort((a, b) => b.entrants - a.entrants).slice(0, 5);
}
