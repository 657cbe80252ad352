import { eq, getTableColumns, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { entrants, overrides, runs, tournaments } from '../../db/schema';
import { requireMember, type Member } from '../accounts/membership';
import { perArena, type Arena } from '../arena';
import { track, type Tracked } from '../cluster/tracked';
import { drawnLab, type DrawnLab } from '../labs/store-draws';
import { refuse, type Answer } from '../rules/refusal';
import type { Account, ClassRole } from '../rules/roles';
import type { Tournament } from '../runs/context';
import { withAttempts, type RunSheet } from '../runs/sheets';
import { loadEntrants, loadLabs, type Enrolled, type TournamentLab } from './roll';

export const NO_TOURNAMENT = refuse('not-found', 'There is no such tournament.');

interface Header {
  tournament: Tournament;
  labs: (TournamentLab & { lab: DrawnLab })[];
  entrants: Enrolled[];
  /** By user id. */
  entrantOf: Map<string, Enrolled>;
  overrides: (typeof overrides.$inferSelect)[];
}

/** The whole truth of a tournament, final scores included. A change makes a new object. */
export interface State extends Header {
  /** By run id. */
  sheets: Map<string, RunSheet>;
}

async function loadHeader(arena: Arena, tournamentId: string): Promise<Header | null> {
  const { db } = arena;
  const [tournament] = await db.select().from(tournaments).where(eq(tournaments.id, tournamentId));
  if (!tournament) return null;
  const [labs, enrolled, overridden] = await Promise.all([
    loadLabs(db, tournamentId),
    loadEntrants(db, tournament),
    db
      .select(getTableColumns(overrides))
      .from(overrides)
      .innerJoin(entrants, eq(entrants.id, overrides.entrantId))
      .where(eq(entrants.tournamentId, tournamentId)),
  ]);
  return {
    tournament,
    labs: await Promise.all(labs.map(async (entry) => ({ ...entry, lab: await drawnLab(arena, entry.drawId) }))),
    entrants: enrolled,
    entrantOf: new Map(enrolled.flatMap((entrant) => entrant.members.map(({ userId }) => [userId, entrant] as const))),
    overrides: overridden,
  };
}

async function loadSheets(arena: Arena, tournamentId: string, runIds?: string[]): Promise<[string, RunSheet][]> {
  if (runIds?.length === 0) return [];
  const found = await arena.db
    .select()
    .from(runs)
    .where(runIds ? sql`${runs.id} = any(${sql.param(runIds)}::uuid[])` : eq(runs.tournamentId, tournamentId));
  return (await withAttempts(arena.db, found)).map((sheet) => [sheet.id, sheet]);
}

/** Read from scratch, for results that become grades. */
export async function loadState(arena: Arena, tournamentId: string): Promise<State | null> {
  const header = await loadHeader(arena, tournamentId);
  return header && { ...header, sheets: new Map(await loadSheets(arena, tournamentId)) };
}

const HEADER = 'header';

const trackers = perArena((arena) => {
  const cache = new LRUCache<string, Tracked<State | null, string>>({ max: 100 });
  arena.signals.on((signal) => {
    if (signal.kind === 'resync') cache.clear();
    else if (signal.kind === 'account') cache.forEach((tracker) => tracker.note(HEADER));
    else if (signal.kind === 'run' && signal.tournamentId) cache.peek(signal.tournamentId)?.note(signal.runId);
    else if (signal.kind === 'tournament' && signal.rescored) cache.delete(signal.tournamentId);
    else if (signal.kind === 'tournament') cache.peek(signal.tournamentId)?.note(HEADER);
  });
  return cache;
});

/** The state as signals have kept it: only what has changed is read again. */
export function liveState(arena: Arena, tournamentId: string): Promise<State | null> {
  const tracker =
    trackers(arena).get(tournamentId) ??
    track<State | null, string>(async (old, changes) => {
      if (!old) return loadState(arena, tournamentId);
      const header = changes.includes(HEADER) ? await loadHeader(arena, tournamentId) : old;
      const changed = await loadSheets(
        arena,
        tournamentId,
        changes.filter((change) => change !== HEADER),
      );
      return header && { ...header, sheets: new Map([...old.sheets, ...changed]) };
    });
  trackers(arena).set(tournamentId, tracker);
  return tracker.read();
}

/** A tournament's state, for a member of its class with at least this role. */
export async function stateFor(
  arena: Arena,
  account: Account,
  tournamentId: string,
  role: ClassRole,
  load = liveState,
): Promise<Answer<{ state: State; member: Member }>> {
  const [found] = await arena.db
    .select({ classId: tournaments.classId })
    .from(tournaments)
    .where(eq(tournaments.id, tournamentId));
  if (!found) return NO_TOURNAMENT;
  const access = await requireMember(arena.db, account, found.classId, role);
  if (!access.ok) return access;
  const state = await load(arena, tournamentId);
  return state ? { ...access, state } : NO_TOURNAMENT;
}
