import { and, desc, eq, gt, not, or, sql, type SQL } from 'drizzle-orm';
import { only, type Queries } from '../../db/client';
import { runs, tournamentLabs } from '../../db/schema';
import type { Arena } from '../arena';
import type { SignedIn } from '../command';
import { drawnLab } from '../labs/store-draws';
import type { RunView } from '../protocol/runs';
import type { Place } from '../protocol/spec';
import { clock, type Clock } from '../rules/clock';
import { LIMITS } from '../rules/limits';
import { ok, refuse, type Answer } from '../rules/refusal';
import type { Account } from '../rules/roles';
import { sealedUse } from '../tournaments/shared-labs';
import { announceRun, ownRun, timingOf, type Run } from './context';
import { takeSeat, type Seat } from './seat';
import { viewRun } from './view';

const DAY_MS = 86_400_000;

export const DISQUALIFIED = refuse('forbidden', 'You have been disqualified from this tournament. Talk to its staff.');

export function runsAt({ lab, tournament, entrant }: Seat, account: Account): SQL | undefined {
  const whose = !tournament ? eq(runs.userId, account.id) : entrant ? eq(runs.entrantId, entrant.id) : sql`false`;
  return and(whose, eq(runs.labId, lab.labId));
}

export async function latestRun(db: Queries, seat: Seat, account: Account): Promise<Run | undefined> {
  return (await db.select().from(runs).where(runsAt(seat, account)).orderBy(desc(runs.startedAt)).limit(1))[0];
}

/** The clock of a run that starts now. In a race every clock began when the host said so, however late one sits down. */
export function nextClock(seat: Seat, now: number): Clock & { startedAt: number } {
  const { tournament, entrant, limitMs } = seat;
  const opensAt = entrant?.kind === 'player' ? (tournament?.opensAt ?? null) : null;
  const startedAt = opensAt !== null && (tournament?.mode === 'race' || now < opensAt) ? opensAt : now;
  return {
    startedAt,
    ...clock(timingOf({ ...seat, run: { startedAt, limitMs, finishedAt: null } }), Math.max(now, startedAt)),
  };
}

/** Why a tournament's run can't start now, if it can't. */
export function mayStart(seat: Seat, now: number): Answer {
  const { tournament, entrant } = seat;
  if (!tournament) return ok();
  if (!entrant) {
    return refuse(
      'forbidden',
      seat.isStaff
        ? 'Staff play by pressing Rehearse on the console.'
        : 'You joined after this tournament. Ask for a make-up run.',
    );
  }
  if (entrant.disqualified) return DISQUALIFIED;
  if (!seat.ranked) return refuse('closed', 'The host has withdrawn this lab from the tournament.');
  if (entrant.kind !== 'player') return ok();
  if (tournament.opensAt === null || now < tournament.opensAt)
    return refuse('closed', "The tournament hasn't started yet.");
  const { phase } = nextClock(seat, now);
  if (phase === 'over') return refuse('closed', 'The tournament has closed.');
  return phase === 'paused' ? refuse('closed', 'The host has paused the tournament.') : ok();
}

async function findOrCreateRun(
  tx: Queries,
  seat: Seat,
  account: Account,
  now: number,
): Promise<Answer<{ run: Run; created: Run[] }>> {
  const { lab, tournament, entrant } = seat;
  const latest = await latestRun(tx, seat, account);
  if (latest && (tournament || clock(timingOf({ ...seat, run: latest }), now).phase !== 'over')) {
    return ok({ run: latest, created: [] });
  }
  const allowed = mayStart(seat, now);
  if (!allowed.ok) return allowed;
  if (!tournament) {
    // Uploaded rows have one split, so a practice run's final score would be the tournament's.
    const sealedIn = lab.spec.source === 'uploaded' ? await sealedUse(tx, lab.labId, account.id, now) : undefined;
    if (sealedIn !== undefined)
      return refuse(
        'closed',
        `"${sealedIn}" uses these rows. You can practise on them once its results are published.`,
      );
    const today = await tx
      .select({ id: runs.id })
      .from(runs)
      .where(and(runsAt(seat, account), gt(runs.startedAt, now - DAY_MS)));
    if (today.length >= LIMITS.runsPerLabPerDay) {
      return refuse(
        'limit',
        `A lab can be started ${LIMITS.runsPerLabPerDay} times in 24 hours. Try another lab meanwhile.`,
      );
    }
  }
  const { startedAt } = nextClock(seat, now);
  // A race has one clock for all its labs. With no host's signal to count from, the first Start starts them all.
  const startsAll = tournament?.mode === 'race' && entrant?.kind !== 'player';
  // A rejudge may be switching the tournament's draw just now.
  const draws = tournament
    ? await tx
        .select({ labId: tournamentLabs.labId, drawId: tournamentLabs.drawId })
        .from(tournamentLabs)
        .where(
          and(
            eq(tournamentLabs.tournamentId, tournament.id),
            or(eq(tournamentLabs.labId, lab.labId), startsAll ? not(tournamentLabs.voided) : undefined),
          ),
        )
        .for('share')
    : [lab];
  const whose = tournament ? { tournamentId: tournament.id, entrantId: entrant?.id } : { userId: account.id };
  // The host may be changing the schedule just now, so the first look at a tournament's run is soon.
  const times = { startedAt, limitMs: seat.limitMs, checkAt: now + (tournament ? 5_000 : seat.limitMs) };
  const created = await tx
    .insert(runs)
    .values(draws.map(({ labId, drawId }) => ({ ...whose, ...times, labId, drawId })))
    .onConflictDoNothing()
    .returning();
  return ok({ run: only(created.filter(({ labId }) => labId === lab.labId)), created });
}

export async function startRun(
  arena: Arena,
  { account, receivedAt }: SignedIn,
  place: Place,
): Promise<Answer<{ run: RunView }>> {
  const seat = await takeSeat(arena, account, place);
  if (!seat.ok) return seat;
  const started = await arena.db.transaction(async (tx) => {
    // Two tabs, or two teammates, may press Start together.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${seat.entrant?.id ?? account.id}, 0))`);
    return findOrCreateRun(tx, seat, account, receivedAt);
  });
  if (!started.ok) return started;
  const context = await ownRun(arena, account, started.run.id);
  if (!context.ok) return context;
  for (const run of started.created) announceRun(arena, { ...context, run }, (await drawnLab(arena, run.drawId)).slug);
  return ok({ run: await viewRun(arena, context) });
}
