import { and, eq } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { drafts, entrantMembers, entrants, members, runs, submissions } from '../../db/schema';
import { findMember, isPresent } from '../accounts/membership';
import { handleKey } from '../accounts/users';
import type { Arena } from '../arena';
import type { InputOf, SignedIn } from '../command';
import type { tournamentProtocol } from '../protocol/tournaments';
import { hasOpened } from '../rules/phases';
import { ok, refuse, type Answer } from '../rules/refusal';
import type { Tournament } from '../runs/context';
import { act } from './act';
import { ALREADY_OPEN } from './create';
import { addEntrants, lockClass, type NewEntrant } from './enrol';
import { loadEntrants, type Enrolled } from './roll';

type Input<Name extends keyof typeof tournamentProtocol> = InputOf<typeof tournamentProtocol, Name>;

export const NO_ENTRANT = refuse('not-found', 'This tournament has no such entrant.');

export async function findEntrant(
  tx: Queries,
  tournament: Tournament,
  which: { entrantId: string } | { userId: string },
): Promise<(Enrolled & { userIds: string[] }) | undefined> {
  const found = (await loadEntrants(tx, tournament)).find(({ id, members: team }) =>
    'entrantId' in which ? id === which.entrantId : team.some(({ userId }) => userId === which.userId),
  );
  return found && { ...found, userIds: found.members.map(({ userId }) => userId) };
}

export function setTeams(
  arena: Arena,
  caller: SignedIn,
  { tournament: id, teams }: Input<'tournament:teams'>,
): Promise<Answer> {
  return act(arena, caller, id, 'instructor', async ({ tx, tournament, now }) => {
    if (hasOpened(tournament, now)) return ALREADY_OPEN;
    if (!tournament.teams)
      return refuse('conflict', 'This tournament is not played in teams. Change its settings first.');
    if (new Set(teams.map(({ name }) => handleKey(name))).size < teams.length)
      return refuse('bad-input', 'Two teams have the same name.');
    await lockClass(tx, tournament.classId, 'tournaments');
    const students = await tx
      .select({ userId: members.userId, multiplier: members.multiplier, warmedUp: entrantMembers.warmedUp })
      .from(members)
      .leftJoin(entrantMembers, and(eq(entrantMembers.tournamentId, id), eq(entrantMembers.userId, members.userId)))
      .where(and(eq(members.classId, tournament.classId), eq(members.role, 'student'), isPresent));
    const free = new Map(
      students.map((student) => [student.userId, { ...student, warmedUp: student.warmedUp ?? false }]),
    );
    const formed: NewEntrant[] = [];
    for (const { name, userIds } of teams) {
      const team = userIds.flatMap((userId) => {
        const student = free.get(userId);
        return free.delete(userId) && student ? [student] : [];
      });
      if (team.length < userIds.length)
        return refuse('bad-input', `Someone in "${name}" is already in a team, or is not a student of this class.`);
      formed.push({ kind: 'player', teamName: name, members: team });
    }
    await tx.delete(entrants).where(and(eq(entrants.tournamentId, id), eq(entrants.kind, 'player')));
    await addEntrants(tx, id, [
      ...formed,
      ...[...free.values()].map((student): NewEntrant => ({ kind: 'player', members: [student] })),
    ]);
    return ok({ did: `set ${teams.length} teams` });
  });
}

export function disqualify(
  arena: Arena,
  caller: SignedIn,
  { tournament: id, entrantId, disqualified }: Input<'tournament:disqualify'>,
): Promise<Answer> {
  return act(arena, caller, id, 'instructor', async ({ tx, tournament }) => {
    const entrant = await findEntrant(tx, tournament, { entrantId });
    if (!entrant) return NO_ENTRANT;
    await tx.update(entrants).set({ disqualified }).where(eq(entrants.id, entrantId));
    return ok({
      did: disqualified ? 'disqualified' : 'reinstated',
      subjectIds: entrant.userIds,
      tell: entrant.userIds,
    });
  });
}

async function hasSubmitted(tx: Queries, tournamentId: string, userId: string): Promise<boolean> {
  const found = await tx
    .select({ id: submissions.id })
    .from(submissions)
    .innerJoin(runs, eq(runs.id, submissions.runId))
    .where(and(eq(runs.tournamentId, tournamentId), eq(submissions.userId, userId)))
    .limit(1);
  return found.length > 0;
}

export function grantMakeUp(
  arena: Arena,
  caller: SignedIn,
  { tournament: id, userId }: Input<'tournament:make-up'>,
): Promise<Answer> {
  return act(arena, caller, id, 'instructor', async ({ tx, tournament, now }) => {
    const member = await findMember(tx, tournament.classId, userId);
    if (member?.role !== 'student') return refuse('not-found', 'This class has no such student.');
    if (!hasOpened(tournament, now)) return refuse('closed', "The tournament hasn't opened, so nobody is absent yet.");
    if (await hasSubmitted(tx, id, userId))
      return refuse(
        'conflict',
        'That student has submitted, and a make-up would throw their work away. Add time for them instead.',
      );
    // The old entrant stays, with any teammates and their work.
    await addEntrants(tx, id, [{ kind: 'make-up', members: [member] }]);
    return ok({ did: 'gave a make-up run to', subjectIds: [userId], tell: [userId] });
  });
}

export function rehearse(
  arena: Arena,
  caller: SignedIn,
  { tournament: id, rehearsing }: Input<'tournament:rehearse'>,
): Promise<Answer> {
  const userId = caller.account.id;
  return act(arena, caller, id, 'assistant', async ({ tx, tournament }) => {
    const old = await findEntrant(tx, tournament, { userId });
    if (old && old.kind !== 'rehearsal')
      return refuse('conflict', "You entered this tournament as a student, so you can't rehearse it.");
    if (old) await tx.delete(entrants).where(eq(entrants.id, old.id));
    await tx.delete(drafts).where(and(eq(drafts.userId, userId), eq(drafts.place, id)));
    if (rehearsing) await addEntrants(tx, id, [{ kind: 'rehearsal', members: [{ userId, multiplier: 1 }] }]);
    return ok({ did: rehearsing ? 'began a rehearsal' : null, tell: [userId], rescored: true });
  });
}
