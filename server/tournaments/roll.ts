import { and, eq } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { entrantMembers, entrants, members, tournamentLabs, users } from '../../db/schema';
import { isPresent } from '../accounts/membership';
import { closingTime, STANDARD } from '../rules/clock';
import { hasOpened } from '../rules/phases';
import type { Entrant, Run, Tournament } from '../runs/context';

export type TournamentLab = typeof tournamentLabs.$inferSelect;

export interface Enrolled extends Entrant {
  members: { userId: string; handle: string; name: string; anonymous: boolean; warmedUp: boolean }[];
}

/** The entrants that have somebody still in the class, in the order in which they joined it. */
export async function loadEntrants(db: Queries, tournament: Tournament): Promise<Enrolled[]> {
  const rows = await db
    .select({
      entrant: entrants,
      member: {
        userId: users.id,
        handle: users.handle,
        name: members.name,
        anonymous: members.anonymous,
        warmedUp: entrantMembers.warmedUp,
      },
    })
    .from(entrantMembers)
    .innerJoin(entrants, eq(entrants.id, entrantMembers.entrantId))
    .innerJoin(
      members,
      and(eq(members.classId, tournament.classId), eq(members.userId, entrantMembers.userId), isPresent),
    )
    .innerJoin(users, eq(users.id, entrantMembers.userId))
    .where(eq(entrantMembers.tournamentId, tournament.id))
    .orderBy(members.joinedAt, members.userId);
  const enrolled = new Map<string, Enrolled>();
  for (const { entrant, member } of rows) {
    enrolled.set(entrant.id, { ...entrant, members: [...(enrolled.get(entrant.id)?.members ?? []), member] });
  }
  return [...enrolled.values()];
}

export function loadLabs(db: Queries, tournamentId: string): Promise<TournamentLab[]> {
  return db
    .select()
    .from(tournamentLabs)
    .where(eq(tournamentLabs.tournamentId, tournamentId))
    .orderBy(tournamentLabs.position);
}

/** Every run has ended and is judged, and nobody can still start one. Make-ups and rehearsals don't hold it up. */
export function isSettled(
  { tournament, labs, entrants: enrolled }: { tournament: Tournament; labs: TournamentLab[]; entrants: Entrant[] },
  played: Iterable<Pick<Run, 'entrantId' | 'labId' | 'checkAt'>>,
  now: number,
): boolean {
  if (!hasOpened(tournament, now)) return false;
  const players = enrolled.filter(({ kind, disqualified }) => kind === 'player' && !disqualified);
  if (players.length === 0) return now >= closingTime(tournament, STANDARD, now);
  const settledRuns = new Map([...played].map((run) => [`${run.entrantId} ${run.labId}`, run.checkAt === null]));
  return players.every((entrant) =>
    labs.every(
      ({ labId, voided }) =>
        voided || (settledRuns.get(`${entrant.id} ${labId}`) ?? now >= closingTime(tournament, entrant, now)),
    ),
  );
}
