import { and, eq, type SQL } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { members, runs, tournaments } from '../../db/schema';
import { isPresent, requireMember } from '../accounts/membership';
import { logAction } from '../accounts/staff-log';
import type { Arena } from '../arena';
import type { SignedIn } from '../command';
import { ok, type Answer } from '../rules/refusal';
import type { ClassRole } from '../rules/roles';
import type { Tournament } from '../runs/context';
import { NO_TOURNAMENT } from './state';

export interface Acting {
  tx: Queries;
  tournament: Tournament;
  now: number;
  change(values: Partial<Tournament>): Promise<unknown>;
  /** Has the sweep look again at the tournament's runs, or some of them, because their deadlines have moved. */
  reviewRuns(which?: SQL): Promise<unknown>;
}

export interface Done {
  /** For the log, such as "paused every clock". Null if there was nothing to do. */
  did: string | null;
  subjectIds?: string[];
  /** Whose screens should ask again. By default, the whole class's. */
  tell?: string[];
  /** Runs or their judgings were changed too. */
  rescored?: true;
}

export async function everyoneIn(db: Queries, classId: string): Promise<string[]> {
  const present = await db
    .select({ id: members.userId })
    .from(members)
    .where(and(eq(members.classId, classId), isPresent));
  return present.map(({ id }) => id);
}

export function tellChanged(arena: Arena, tournament: string, userIds: string[]): void {
  arena.signals.send({ kind: 'push', userIds, push: { event: 'tournament:changed', payload: { tournament } } });
}

/**
 * Every staff action on a tournament: checks the role, takes turns with other actions, logs it, and tells the screens.
 * `action` must refuse before it writes, and must query through `tx` alone.
 */
export async function act(
  arena: Arena,
  { account }: SignedIn,
  tournamentId: string,
  role: ClassRole,
  action: (acting: Acting) => Promise<Answer<Done>>,
): Promise<Answer> {
  const result = await arena.db.transaction(async (tx): Promise<Answer<Done & { tell: string[] }>> => {
    const isThis = eq(tournaments.id, tournamentId);
    const [tournament] = await tx.select().from(tournaments).where(isThis).for('no key update');
    if (!tournament) return NO_TOURNAMENT;
    const { classId } = tournament;
    const access = await requireMember(tx, account, classId, role);
    if (!access.ok) return access;
    const now = arena.now();
    const done = await action({
      ...{ tx, tournament, now },
      change: (values) => tx.update(tournaments).set(values).where(isThis),
      reviewRuns: (which) =>
        tx
          .update(runs)
          .set({ checkAt: now })
          .where(and(eq(runs.tournamentId, tournamentId), which)),
    });
    if (!done.ok) return done;
    if (done.did)
      await logAction(tx, {
        classId,
        tournamentId,
        actorId: account.id,
        action: done.did,
        subjectIds: done.subjectIds,
        at: now,
      });
    return { ...done, tell: done.tell ?? (await everyoneIn(tx, classId)) };
  });
  if (!result.ok) return result;
  arena.signals.send({ kind: 'tournament', tournamentId, ...(result.rescored && { rescored: true }) });
  tellChanged(arena, tournamentId, result.tell);
  await arena.signals.flush();
  return ok();
}
