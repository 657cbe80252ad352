import { eq, sql } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { entrantMembers, entrants, members, runs, tournaments } from '../../db/schema';
import { findMember } from '../accounts/membership';
import { perArena, type Arena } from '../arena';
import { STANDARD, type Timing } from '../rules/clock';
import { ok, refuse, type Answer } from '../rules/refusal';
import { atLeast, type Account } from '../rules/roles';

export type Run = typeof runs.$inferSelect;
export type Tournament = typeof tournaments.$inferSelect;
export type Entrant = typeof entrants.$inferSelect;

/** A run with what its rules depend on. For practice, `tournament` and `entrant` are null. */
export interface RunContext {
  run: Run;
  tournament: Tournament | null;
  entrant: Entrant | null;
  /** The accounts that play it. */
  userIds: string[];
}

type Timed = Pick<RunContext, 'tournament' | 'entrant'> & { run: Pick<Run, 'startedAt' | 'limitMs' | 'finishedAt'> };

export function timingOf({ run, tournament, entrant }: Timed): Timing {
  return {
    startedAt: run.startedAt,
    limitMs: run.limitMs,
    finishedAt: run.finishedAt,
    allowance: entrant ?? STANDARD,
    schedule: entrant?.kind === 'player' ? tournament : null,
  };
}

function contextQuery(db: Queries): {
  prepare(name: string): { execute(values: { runId: string }): Promise<RunContext[]> };
} {
  const userIds = sql<string[]>`case when ${runs.userId} is not null then array[${runs.userId}] else array(
    select ${entrantMembers.userId} from ${entrantMembers}
    join ${members} on ${members.userId} = ${entrantMembers.userId} and ${members.classId} = ${tournaments.classId}
    where ${entrantMembers.entrantId} = ${runs.entrantId} and ${members.removedAt} is null) end`;
  return db
    .select({ run: runs, tournament: tournaments, entrant: entrants, userIds })
    .from(runs)
    .leftJoin(tournaments, eq(tournaments.id, runs.tournamentId))
    .leftJoin(entrants, eq(entrants.id, runs.entrantId))
    .where(eq(runs.id, sql.placeholder('runId')));
}

const prepared = perArena(({ db }) => contextQuery(db).prepare('run_context'));

export async function loadContext(arena: Arena, runId: string, tx?: Queries): Promise<RunContext | undefined> {
  return (await (tx ? contextQuery(tx).prepare('run_context') : prepared(arena)).execute({ runId }))[0];
}

/** Somebody else's run is refused in the same words as one that doesn't exist. */
const NO_RUN = refuse('not-found', 'You have no such run.');

export async function ownRun(arena: Arena, account: Account, runId: string): Promise<Answer<RunContext>> {
  const context = await loadContext(arena, runId);
  return context?.userIds.includes(account.id) ? ok(context) : NO_RUN;
}

/** A run may be read by those who play it and, in a tournament, by the class's staff. */
export async function readableRun(
  arena: Arena,
  account: Account,
  runId: string,
): Promise<Answer<RunContext & { asStaff: boolean }>> {
  const context = await loadContext(arena, runId);
  if (context?.userIds.includes(account.id)) return ok({ ...context, asStaff: false });
  const member = context?.tournament && (await findMember(arena.db, context.tournament.classId, account.id));
  return context && member && atLeast(member.role, 'assistant') ? ok({ ...context, asStaff: true }) : NO_RUN;
}

/** Tells the boards that a run's result may have changed. */
export function signalRun(arena: Arena, { run, userIds }: RunContext): void {
  arena.signals.send({ kind: 'run', runId: run.id, tournamentId: run.tournamentId, userIds });
}

/** Tells the boards, and has the entrant's screens ask for the run again. */
export function announceRun(arena: Arena, context: RunContext, slug: string): void {
  signalRun(arena, context);
  const payload = { runId: context.run.id, lab: slug, tournament: context.run.tournamentId };
  arena.signals.send({ kind: 'push', userIds: context.userIds, push: { event: 'run:changed', payload } });
}
