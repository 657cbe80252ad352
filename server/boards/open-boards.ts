import { and, eq, sql } from 'drizzle-orm';
import { labs, labVersions, runs, users } from '../../db/schema';
import { perArena, type Arena } from '../arena';
import { track } from '../cluster/tracked';
import { isCurrentVersion } from '../labs/store';
import { drawnLab, type DrawnLab } from '../labs/store-draws';
import type { MetricName } from '../rules/metrics';
import { resultOf, type Result } from '../rules/results';
import { bestResult, standingOf, type TieBreak } from '../rules/standings';
import { moveEntry, tableOf, type Entry, type Table } from '../rules/table';
import { withAttempts } from '../runs/sheets';

export interface OpenBoard extends Table {
  byUser: Map<string, Entry>;
}

interface OpenLab {
  slug: string;
  metric: MetricName;
  /** Null until the current version has been drawn. */
  contest: string | null;
}

/** Every board of the open arena, kept in memory and moved one player at a time. */
export interface OpenBoards {
  labs: Map<string, OpenLab>;
  /** By slug; null is the overall board. */
  boards: Map<string | null, OpenBoard>;
}

type Played = Result & { userId: string; name: string; lab: DrawnLab; provisional: boolean };

/** Runs compare if they had the same rows and marks, so a corrected lesson keeps its board. */
function contestOf({ fingerprint, baseline, marks }: DrawnLab): string {
  return [fingerprint, baseline.live, marks.metric, marks.target, marks.gold, marks.points].join();
}

async function loadLabs(arena: Arena): Promise<Map<string, OpenLab>> {
  const rows = await arena.db
    .select({
      id: labs.id,
      slug: labs.slug,
      drawId: labs.drawId,
      metric: sql<MetricName>`${labVersions.definition} #>> '{spec,metric}'`,
    })
    .from(labs)
    .innerJoin(labVersions, isCurrentVersion)
    .where(eq(labs.visibility, 'open'));
  return new Map(
    await Promise.all(
      rows.map(
        async ({ id, slug, drawId, metric }) =>
          [id, { slug, metric, contest: drawId && contestOf(await drawnLab(arena, drawId)) }] as const,
      ),
    ),
  );
}

/** The results of these players' practice runs, or of everyone's. A run under way has its live result. */
async function loadPlayed(arena: Arena, userIds: string[] | null): Promise<Played[]> {
  const whose = userIds ? sql`${runs.userId} = any(${sql.param(userIds)}::uuid[])` : undefined;
  const rows = await arena.db
    .select({
      userId: users.id,
      name: users.handle,
      drawId: runs.drawId,
      result: runs.result,
      id: runs.id,
      pickedId: runs.pickedId,
      tournamentId: runs.tournamentId,
    })
    .from(runs)
    .innerJoin(users, eq(users.id, runs.userId))
    .where(and(whose, sql`(${runs.result} is not null or ${runs.checkAt} is not null)`));
  const sheets = new Map(
    (
      await withAttempts(
        arena.db,
        rows.filter(({ result }) => !result),
      )
    ).map((sheet) => [sheet.id, sheet]),
  );
  const drawIds = [...new Set(rows.map(({ drawId }) => drawId))];
  const drawn = new Map(await Promise.all(drawIds.map(async (id) => [id, await drawnLab(arena, id)] as const)));
  return rows.flatMap(({ id, userId, name, drawId, result: final }) => {
    const [lab, sheet] = [drawn.get(drawId), sheets.get(id)];
    const result = final ?? (lab && sheet && resultOf('live', lab, sheet));
    return result && lab && lab.baseline.final !== null ? [{ ...result, userId, name, lab, provisional: !final }] : [];
  });
}

function entryOf(tieBreak: TieBreak, results: Played[]): Entry | undefined {
  const [first] = results;
  return (
    first && {
      ...standingOf(first.userId, tieBreak, results),
      name: first.name,
      provisional: results.some(({ provisional }) => provisional),
    }
  );
}

/** One player's entry on each board. Points won on an older version of a lab stay on the overall one. */
function entriesOf(openLabs: OpenBoards['labs'], played: Played[]): Map<string | null, Entry | undefined> {
  const entries = new Map<string | null, Entry | undefined>();
  const bests: Played[] = [];
  for (const [labId, { slug, metric, contest }] of openLabs) {
    const own = played.filter(({ lab }) => lab.labId === labId);
    const best = bestResult(metric, own);
    const current = bestResult(
      metric,
      own.filter(({ lab }) => contestOf(lab) === contest),
    );
    if (best) bests.push(best);
    entries.set(slug, current && entryOf(metric, [current]));
  }
  return entries.set(null, entryOf(null, bests));
}

function byUser(played: Played[]): Map<string, Played[]> {
  const groups = new Map<string, Played[]>();
  for (const result of played) groups.set(result.userId, [...(groups.get(result.userId) ?? []), result]);
  return groups;
}

export async function computeOpenBoards(arena: Arena): Promise<OpenBoards> {
  const [openLabs, played] = await Promise.all([loadLabs(arena), loadPlayed(arena, null)]);
  const players = [...byUser(played).values()].map((results) => entriesOf(openLabs, results));
  const board = (slug: string | null, tieBreak: TieBreak): [string | null, OpenBoard] => {
    const entries = players.flatMap((player) => player.get(slug) ?? []);
    return [slug, { ...tableOf(tieBreak, entries), byUser: new Map(entries.map((entry) => [entry.id, entry])) }];
  };
  return {
    labs: openLabs,
    boards: new Map([board(null, null), ...[...openLabs.values()].map(({ slug, metric }) => board(slug, metric))]),
  };
}

async function movePlayers(arena: Arena, state: OpenBoards, userIds: string[]): Promise<OpenBoards> {
  const played = byUser(await loadPlayed(arena, userIds));
  for (const userId of userIds) {
    const entries = entriesOf(state.labs, played.get(userId) ?? []);
    for (const [slug, board] of state.boards) {
      const next = entries.get(slug);
      moveEntry(board, board.byUser.get(userId), next);
      if (next) board.byUser.set(userId, next);
      else board.byUser.delete(userId);
    }
  }
  return state;
}

const tracked = perArena((arena) => {
  const boards = track<OpenBoards, string>((old, userIds) =>
    old ? movePlayers(arena, old, userIds) : computeOpenBoards(arena),
  );
  arena.signals.on((signal) => {
    if (signal.kind === 'run' && signal.tournamentId === null) signal.userIds.forEach(boards.note);
    else if (signal.kind === 'account') boards.note(signal.userId);
    else if (signal.kind === 'labs' || signal.kind === 'resync') boards.reset();
  });
  return boards;
});

export function openBoards(arena: Arena): Promise<OpenBoards> {
  return tracked(arena).read();
}
