import { and, eq, inArray, isNotNull, isNull, lte, not, type SQL } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { members, tournamentLabs, tournaments } from '../../db/schema';
import { isPresent } from '../accounts/membership';

/** A lab may be played in several places, and one must not give away what another keeps. Returns a tournament's title. */
async function findUse(db: Queries, labId: string, ...conditions: (SQL | undefined)[]): Promise<string | undefined> {
  const [found] = await db
    .select({ title: tournaments.title })
    .from(tournamentLabs)
    .innerJoin(tournaments, eq(tournaments.id, tournamentLabs.tournamentId))
    .where(and(eq(tournamentLabs.labId, labId), ...conditions))
    .limit(1);
  return found?.title;
}

function awaitedBy(db: Queries, userId: string): SQL | undefined {
  const studies = db
    .select({ id: members.classId })
    .from(members)
    .where(and(eq(members.userId, userId), eq(members.role, 'student'), isPresent));
  return and(inArray(tournaments.classId, studies), isNull(tournaments.publishedAt), not(tournamentLabs.voided));
}

/** A tournament of this student's that has opened on the lab, and whose final scores are still sealed. */
export function sealedUse(db: Queries, labId: string, userId: string, now: number): Promise<string | undefined> {
  return findUse(db, labId, awaitedBy(db, userId), lte(tournaments.opensAt, now));
}

/** A tournament in which this student is still to be graded on the lab. */
export function gradedUse(db: Queries, labId: string, userId: string): Promise<string | undefined> {
  return findUse(db, labId, awaitedBy(db, userId), eq(tournaments.graded, true));
}

/** A tournament that has shown the class the lab's solutions. */
export function publishedUse(db: Queries, labId: string, classId: string): Promise<string | undefined> {
  return findUse(db, labId, eq(tournaments.classId, classId), isNotNull(tournaments.publishedAt));
}
