import { and, desc, eq, inArray, or, sql } from 'drizzle-orm';
import { entrantMembers, labs, members, runs, submissions, tournaments } from '../../db/schema';
import { isPresent } from '../accounts/membership';
import type { Arena } from '../arena';
import type { SignedIn } from '../command';
import { ok, type Answer } from '../rules/refusal';
import { inOrderOfReceipt } from '../runs/sheets';

const LISTED = 1_000;

export interface ListedSubmission {
  id: string;
  number: number;
  note: string;
  runId: string;
  runStartedAt: number;
  /** Its title; null for practice. */
  tournament: string | null;
}

/** The latest comes first. */
export async function listSubmissions(
  { db }: Arena,
  { account }: SignedIn,
  { lab }: { lab: string },
): Promise<Answer<{ submissions: ListedSubmission[] }>> {
  const ownEntrants = db
    .select({ id: entrantMembers.entrantId })
    .from(entrantMembers)
    .innerJoin(tournaments, eq(tournaments.id, entrantMembers.tournamentId))
    .innerJoin(members, and(eq(members.classId, tournaments.classId), eq(members.userId, account.id), isPresent))
    .where(eq(entrantMembers.userId, account.id));
  const listed = await db
    .select({
      id: submissions.id,
      number: sql<number>`(row_number() over (partition by ${runs.id} order by ${sql.join(inOrderOfReceipt, sql`, `)}))::int`,
      note: submissions.note,
      runId: runs.id,
      runStartedAt: runs.startedAt,
      tournament: tournaments.title,
    })
    .from(submissions)
    .innerJoin(runs, eq(runs.id, submissions.runId))
    .innerJoin(labs, eq(labs.id, runs.labId))
    .leftJoin(tournaments, eq(tournaments.id, runs.tournamentId))
    .where(and(eq(labs.slug, lab), or(eq(runs.userId, account.id), inArray(runs.entrantId, ownEntrants))))
    .orderBy(desc(runs.startedAt), ...inOrderOfReceipt.map((column) => desc(column)))
    .limit(LISTED);
  return ok({ submissions: listed });
}
