import { and, eq } from 'drizzle-orm';
import { entrantMembers, entrants, labs, members, tournamentLabs, tournaments } from '../../db/schema';
import { isPresent, requireRole } from '../accounts/membership';
import type { Arena } from '../arena';
import { findLab } from '../labs/store-access';
import { drawnLab, practiceDraw, type DrawnLab } from '../labs/store-draws';
import type { Place } from '../protocol/spec';
import { ok, refuse, type Answer } from '../rules/refusal';
import { atLeast, type Account } from '../rules/roles';
import type { Entrant, Tournament } from './context';

/** Where somebody sits to play a lab. */
export interface Seat {
  lab: DrawnLab;
  limitMs: number;
  /** Both null for practice. Staff who aren't rehearsing have a tournament and no entrant. */
  tournament: Tournament | null;
  entrant: Entrant | null;
  isStaff: boolean;
  /** Whether results here go on a board. */
  ranked: boolean;
}

/** Checks that the account may be at this place at all. */
export async function takeSeat(arena: Arena, account: Account | null, place: Place): Promise<Answer<Seat>> {
  if (!place.tournament) return practiceSeat(arena, account, place.lab);
  return account ? tournamentSeat(arena, account, place.lab, place.tournament) : refuse('sign-in', 'Sign in first.');
}

async function practiceSeat(arena: Arena, account: Account | null, slug: string): Promise<Answer<Seat>> {
  const found = await findLab(arena.db, account, slug);
  if (!found.ok) return found;
  const drawn = await practiceDraw(arena, found.lab);
  if (!drawn.ok) return drawn;
  const lab = await drawnLab(arena, drawn.drawId);
  const ranked = found.lab.visibility === 'open' && lab.baseline.final !== null;
  return ok({ lab, limitMs: lab.spec.minutes * 60_000, tournament: null, entrant: null, isStaff: false, ranked });
}

async function tournamentSeat(
  arena: Arena,
  account: Account,
  slug: string,
  tournamentId: string,
): Promise<Answer<Seat>> {
  const [row] = await arena.db
    .select({ tournament: tournaments, entry: tournamentLabs, member: members, entrant: entrants })
    .from(tournaments)
    .innerJoin(tournamentLabs, eq(tournamentLabs.tournamentId, tournaments.id))
    .innerJoin(labs, eq(labs.id, tournamentLabs.labId))
    .leftJoin(members, and(eq(members.classId, tournaments.classId), eq(members.userId, account.id), isPresent))
    .leftJoin(
      entrantMembers,
      and(eq(entrantMembers.tournamentId, tournaments.id), eq(entrantMembers.userId, account.id)),
    )
    .leftJoin(entrants, eq(entrants.id, entrantMembers.entrantId))
    .where(and(eq(tournaments.id, tournamentId), eq(labs.slug, slug)));
  if (!row) return refuse('not-found', `There is no such tournament with a lab "${slug}".`);
  const access = requireRole(row.member, 'student');
  if (!access.ok) return access;
  return ok({
    lab: await drawnLab(arena, row.entry.drawId),
    limitMs: row.entry.limitMs,
    tournament: row.tournament,
    entrant: row.entrant,
    isStaff: atLeast(access.member.role, 'assistant'),
    ranked: !row.entry.voided,
  });
}
