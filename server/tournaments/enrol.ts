import { randomUUID } from 'node:crypto';
import { and, eq, inArray, isNotNull, isNull, notExists, sql } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { classes, entrantMembers, entrants, members, runs, tournaments } from '../../db/schema';
import { isPresent } from '../accounts/membership';
import type { Arena } from '../arena';
import { closingTime } from '../rules/clock';
import { hasOpened } from '../rules/phases';
import type { Entrant, Tournament } from '../runs/context';

export interface NewEntrant {
  kind: Entrant['kind'];
  teamName?: string;
  members: { userId: string; multiplier: number; warmedUp?: boolean }[];
}

/** A team shares its largest multiplier. Members who had another entrant leave it. */
export async function addEntrants(tx: Queries, tournamentId: string, added: NewEntrant[]): Promise<void> {
  // In slices, since a statement takes only so many parameters.
  for (let from = 0; from < added.length; from += 500) {
    const slice = added.slice(from, from + 500).map((entrant) => ({ ...entrant, id: randomUUID() }));
    await tx.insert(entrants).values(
      slice.map(({ id, kind, teamName, members: team }) => ({
        id,
        tournamentId,
        kind,
        teamName,
        multiplier: Math.max(...team.map(({ multiplier }) => multiplier)),
      })),
    );
    await tx
      .insert(entrantMembers)
      .values(
        slice.flatMap(({ id, members: team }) =>
          team.map(({ userId, warmedUp }) => ({ tournamentId, userId, entrantId: id, warmedUp })),
        ),
      )
      .onConflictDoUpdate({
        target: [entrantMembers.tournamentId, entrantMembers.userId],
        set: { entrantId: sql`excluded.entrant_id` },
      });
  }
}

/** Makes an entrant of each student of the class who isn't one yet, or of just one of them. */
export async function enrolStudents(
  tx: Queries,
  { id, classId }: Pick<Tournament, 'id' | 'classId'>,
  userId?: string,
): Promise<void> {
  const entered = tx
    .select({ one: sql`1` })
    .from(entrantMembers)
    .where(and(eq(entrantMembers.tournamentId, id), eq(entrantMembers.userId, members.userId)));
  const students = await tx
    .select({ userId: members.userId, multiplier: members.multiplier })
    .from(members)
    .where(
      and(
        eq(members.classId, classId),
        eq(members.role, 'student'),
        isPresent,
        userId ? eq(members.userId, userId) : undefined,
        notExists(entered),
      ),
    );
  await addEntrants(
    tx,
    id,
    students.map((student) => ({ kind: 'player', members: [student] })),
  );
}

/**
 * Changes to a class's people may overlap each other, but not a change to its list of tournaments or their teams:
 * otherwise a student who joins just then would be left out.
 */
export async function lockClass(tx: Queries, classId: string, changing: 'people' | 'tournaments'): Promise<void> {
  await tx
    .select({ id: classes.id })
    .from(classes)
    .where(eq(classes.id, classId))
    .for(changing === 'people' ? 'share' : 'no key update');
}

function unrevealed(tx: Queries, classId: string): Promise<Tournament[]> {
  return tx
    .select()
    .from(tournaments)
    .where(and(eq(tournaments.classId, classId), isNull(tournaments.revealStep), isNull(tournaments.publishedAt)));
}

export async function enrolEverywhere(tx: Queries, classId: string, userId: string): Promise<void> {
  await lockClass(tx, classId, 'people');
  for (const tournament of await unrevealed(tx, classId)) await enrolStudents(tx, tournament, userId);
}

/** Someone who stops being staff would otherwise go on playing as a rehearsal, on their own clock and for no grade. */
export async function endRehearsals(tx: Queries, classId: string, userId: string): Promise<void> {
  const own = tx
    .select({ id: entrantMembers.entrantId })
    .from(entrantMembers)
    .innerJoin(tournaments, eq(tournaments.id, entrantMembers.tournamentId))
    .where(and(eq(entrantMembers.userId, userId), eq(tournaments.classId, classId)));
  await tx.delete(entrants).where(and(eq(entrants.kind, 'rehearsal'), inArray(entrants.id, own)));
}

/** Someone who becomes staff leaves the tournaments that haven't opened. */
export async function withdraw(tx: Queries, classId: string, userId: string, now: number): Promise<void> {
  const ids = (await unrevealed(tx, classId)).filter((tournament) => !hasOpened(tournament, now)).map(({ id }) => id);
  await tx
    .delete(entrantMembers)
    .where(and(eq(entrantMembers.userId, userId), inArray(entrantMembers.tournamentId, ids)));
}

/** Call before lengthening a clock: a make-up that has shown its final score and the solutions must stay over. */
export async function keepPublishedRunsEnded(tx: Queries, tournament: Tournament, entrantId: string): Promise<void> {
  if (tournament.publishedAt === null) return;
  await tx
    .update(runs)
    .set({ finishedAt: runs.closedAt })
    .where(and(eq(runs.entrantId, entrantId), isNotNull(runs.closedAt), isNull(runs.finishedAt)));
}

/** Carries a student's multiplier into the tournaments that are still open to them. */
export async function applyMultiplier(tx: Queries, classId: string, userId: string, now: number): Promise<void> {
  const entered = await tx
    .select({ entrant: entrants, tournament: tournaments })
    .from(entrantMembers)
    .innerJoin(entrants, eq(entrants.id, entrantMembers.entrantId))
    .innerJoin(tournaments, eq(tournaments.id, entrants.tournamentId))
    .where(and(eq(entrantMembers.userId, userId), eq(tournaments.classId, classId)));
  for (const { entrant, tournament } of entered) {
    if (entrant.kind === 'player' && closingTime(tournament, entrant, now) <= now) continue;
    const largest = sql`(select max(${members.multiplier}) from ${entrantMembers} join ${members} using (user_id)
                         where ${entrantMembers.entrantId} = ${entrant.id} and ${members.classId} = ${classId})`;
    await keepPublishedRunsEnded(tx, tournament, entrant.id);
    await tx.update(entrants).set({ multiplier: largest }).where(eq(entrants.id, entrant.id));
    await tx
      .update(runs)
      .set({ checkAt: now })
      .where(and(eq(runs.entrantId, entrant.id), isNull(runs.finishedAt)));
  }
}

/** Tells a class's tournaments that somebody in it has changed, and has that person's screens ask again. */
export async function signalMemberChanged(arena: Arena, classId: string, userId: string): Promise<void> {
  for (const { id } of await arena.db
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(eq(tournaments.classId, classId))) {
    arena.signals.send({ kind: 'tournament', tournamentId: id });
    arena.signals.send({
      kind: 'push',
      userIds: [userId],
      push: { event: 'tournament:changed', payload: { tournament: id } },
    });
  }
}
