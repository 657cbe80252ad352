import { and, eq, ne } from 'drizzle-orm';
import { only } from '../../db/client';
import { drafts, entrants, runs, submissions, tournamentLabs, tournaments } from '../../db/schema';
import { requireMember } from '../accounts/membership';
import { logAction } from '../accounts/staff-log';
import type { Arena } from '../arena';
import type { InputOf, SignedIn } from '../command';
import type { tournamentProtocol, TournamentSettings } from '../protocol/tournaments';
import { hasOpened } from '../rules/phases';
import { ok, refuse, type Answer } from '../rules/refusal';
import { act, everyoneIn, tellChanged } from './act';
import { enrolStudents, lockClass } from './enrol';
import { planTournament } from './plan';
import { formatTime } from './schedule';
import { stateFor } from './state';

type Input<Name extends keyof typeof tournamentProtocol> = InputOf<typeof tournamentProtocol, Name>;

export const ALREADY_OPEN = refuse('closed', "The tournament has opened, so that can't be changed any more.");

export async function createTournament(
  arena: Arena,
  { account }: SignedIn,
  { classId, ...settings }: Input<'tournament:create'>,
): Promise<Answer<{ tournament: string }>> {
  const access = await requireMember(arena.db, account, classId, 'instructor');
  if (!access.ok) return access;
  const plan = await planTournament(arena, account, classId, settings);
  if (!plan.ok) return plan;
  const created = await arena.db.transaction(async (tx) => {
    const at = arena.now();
    await lockClass(tx, classId, 'tournaments');
    const tournament = only(
      await tx
        .insert(tournaments)
        .values({ ...plan.values, classId, createdAt: at })
        .returning(),
    );
    await tx.insert(tournamentLabs).values(plan.labs.map((lab) => ({ ...lab, tournamentId: tournament.id })));
    await enrolStudents(tx, tournament);
    await logAction(tx, {
      classId,
      tournamentId: tournament.id,
      actorId: account.id,
      action: `created "${tournament.title}"`,
      at,
    });
    return ok({ tournament: tournament.id });
  });
  // Students who joined first are waiting on the class's page.
  tellChanged(arena, created.tournament, await everyoneIn(arena.db, classId));
  return created;
}

export async function readSettings(
  arena: Arena,
  { account }: SignedIn,
  input: { tournament: string },
): Promise<Answer<{ classId: string; settings: TournamentSettings }>> {
  const found = await stateFor(arena, account, input.tournament, 'instructor');
  if (!found.ok) return found;
  const { tournament, labs } = found.state;
  const { classId, title, mode, timeZone, graded, teams, hints, coach, submissionCap } = tournament;
  const labsOwnMs = labs.map(({ lab }) => Math.round(lab.spec.minutes * 60_000));
  const standard =
    mode === 'race'
      ? tournament.playMs === labsOwnMs.reduce((a, b) => a + b, 0)
      : labs.every(({ limitMs }, index) => limitMs === labsOwnMs[index]);
  return ok({
    classId,
    settings: {
      ...{ title, mode, timeZone, graded, teams, hints, coach, submissionCap },
      labs: labs.map(({ lab }) => lab.slug),
      minutes: standard ? null : only(labs).limitMs / 60_000,
      freezeMinutes: tournament.freezeMs / 60_000,
      opensAt: mode === 'window' ? formatTime(tournament.opensAt, timeZone) : null,
      closesAt: mode === 'window' ? formatTime(tournament.closesAt, timeZone) : null,
    },
  });
}

export async function cloneTournament(
  arena: Arena,
  caller: SignedIn,
  { tournament, classId, title, opensAt, closesAt }: Input<'tournament:clone'>,
): Promise<Answer<{ tournament: string }>> {
  const original = await readSettings(arena, caller, { tournament });
  if (!original.ok) return original;
  return createTournament(arena, caller, {
    ...original.settings,
    classId,
    title: title ?? original.settings.title,
    opensAt,
    closesAt,
  });
}

export async function updateTournament(
  arena: Arena,
  caller: SignedIn,
  { tournament: id, ...settings }: Input<'tournament:update'>,
): Promise<Answer> {
  const found = await stateFor(arena, caller.account, id, 'instructor');
  if (!found.ok) return found;
  if (hasOpened(found.state.tournament, arena.now())) return ALREADY_OPEN;
  const plan = await planTournament(arena, caller.account, found.state.tournament.classId, settings);
  if (!plan.ok) return plan;
  return act(arena, caller, id, 'instructor', async ({ tx, tournament, now, change }) => {
    if (hasOpened(tournament, now)) return ALREADY_OPEN;
    await lockClass(tx, tournament.classId, 'tournaments');
    await change(plan.values);
    // Before the opening the only runs are rehearsals, and they were of the old draws.
    await tx.delete(runs).where(eq(runs.tournamentId, id));
    await tx.delete(tournamentLabs).where(eq(tournamentLabs.tournamentId, id));
    await tx.insert(tournamentLabs).values(plan.labs.map((lab) => ({ ...lab, tournamentId: id })));
    if (tournament.teams && !settings.teams) {
      await tx.delete(entrants).where(and(eq(entrants.tournamentId, id), eq(entrants.kind, 'player')));
      await enrolStudents(tx, tournament);
    }
    return ok({ did: 'changed the settings', rescored: true });
  });
}

export function deleteTournament(
  arena: Arena,
  caller: SignedIn,
  { tournament: id }: { tournament: string },
): Promise<Answer> {
  return act(arena, caller, id, 'instructor', async ({ tx, tournament }) => {
    const [work] = await tx
      .select({ id: submissions.id })
      .from(submissions)
      .innerJoin(runs, eq(runs.id, submissions.runId))
      .innerJoin(entrants, eq(entrants.id, runs.entrantId))
      .where(and(eq(runs.tournamentId, id), ne(entrants.kind, 'rehearsal')))
      .limit(1);
    if (work) return refuse('conflict', "Students have submitted to this tournament, so it can't be deleted.");
    await tx.delete(drafts).where(eq(drafts.place, id));
    await tx.delete(tournaments).where(eq(tournaments.id, id));
    return ok({ did: `deleted "${tournament.title}"`, rescored: true });
  });
}
