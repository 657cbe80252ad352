import { desc, eq, and, inArray } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { staffActions, tournaments, users } from '../../db/schema';

export type StaffAction = Omit<typeof staffActions.$inferInsert, 'id'>;

/** Call it in the transaction of the action itself, so that nothing is done without being logged. */
export async function logAction(tx: Queries, action: StaffAction): Promise<void> {
  await tx.insert(staffActions).values(action);
}

export interface LoggedAction {
  id: string;
  at: number;
  actor: string | null;
  action: string;
  subjects: string[];
  /** The title of the tournament that it was done in. */
  tournament: string | null;
}

/** The latest 500. */
export async function readLog(db: Queries, classId: string, tournamentId?: string): Promise<LoggedAction[]> {
  const rows = await db
    .select({
      id: staffActions.id,
      at: staffActions.at,
      actor: users.handle,
      action: staffActions.action,
      subjectIds: staffActions.subjectIds,
      tournament: tournaments.title,
    })
    .from(staffActions)
    .leftJoin(users, eq(users.id, staffActions.actorId))
    .leftJoin(tournaments, eq(tournaments.id, staffActions.tournamentId))
    .where(
      and(eq(staffActions.classId, classId), tournamentId ? eq(staffActions.tournamentId, tournamentId) : undefined),
    )
    .orderBy(desc(staffActions.at))
    .limit(500);
  const subjects = await db
    .select({ id: users.id, handle: users.handle })
    .from(users)
    .where(
      inArray(
        users.id,
        rows.flatMap(({ subjectIds }) => subjectIds),
      ),
    );
  const handles = new Map(subjects.map(({ id, handle }) => [id, handle]));
  return rows.map(({ subjectIds, ...row }) => ({
    ...row,
    subjects: subjectIds.flatMap((id) => handles.get(id) ?? []),
  }));
}
