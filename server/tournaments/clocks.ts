import { and, eq, gt } from 'drizzle-orm';
import { entrants, runs, submissions } from '../../db/schema';
import type { Arena } from '../arena';
import type { InputOf, SignedIn } from '../command';
import type { tournamentProtocol } from '../protocol/tournaments';
import { clock, closingTime, STANDARD, unpausedMs } from '../rules/clock';
import { hasOpened, timesOf } from '../rules/phases';
import { ok, refuse, type Answer } from '../rules/refusal';
import { timingOf, type Tournament } from '../runs/context';
import { isPublished } from '../runs/view';
import { act, type Acting } from './act';
import { keepPublishedRunsEnded } from './enrol';
import { findEntrant, NO_ENTRANT } from './entrants';
import { loadLabs } from './roll';

type Input<Name extends keyof typeof tournamentProtocol> = InputOf<typeof tournamentProtocol, Name>;

function whileInPlay(tournament: Tournament, now: number): Answer {
  if (!hasOpened(tournament, now)) return refuse('closed', "The tournament hasn't started yet.");
  return tournament.endedAt === null
    ? ok()
    : refuse('closed', 'The tournament has been ended, and its clocks are stopped for good.');
}

export function startTournament(arena: Arena, caller: SignedIn, input: { tournament: string }): Promise<Answer> {
  return act(arena, caller, input.tournament, 'instructor', async ({ tournament, now, change }) => {
    if (hasOpened(tournament, now)) return ok({ did: null });
    await change({ opensAt: now, closesAt: tournament.closesAt ?? now + tournament.playMs });
    return ok({ did: tournament.mode === 'race' ? 'started the race' : 'opened the window early' });
  });
}

export function pauseTournament(
  arena: Arena,
  caller: SignedIn,
  { tournament: id, paused }: Input<'tournament:pause'>,
): Promise<Answer> {
  return act(arena, caller, id, 'assistant', async ({ tournament, now, change }) => {
    const inPlay = whileInPlay(tournament, now);
    if (!inPlay.ok) return inPlay;
    const { pauses } = tournament;
    if (paused === (pauses.at(-1)?.to === null)) return ok({ did: null });
    await change({
      pauses: paused ? [...pauses, { from: now, to: null }] : pauses.map(({ from, to }) => ({ from, to: to ?? now })),
    });
    return ok({ did: paused ? 'paused every clock' : 'resumed every clock' });
  });
}

/** Added time moves the freeze and the standard end. What they already hide, extra time included, has to stay hidden. */
async function holdFreeze({ tx, tournament, now }: Acting): Promise<Partial<Tournament>> {
  const { frozenAt, endsAt } = timesOf(tournament, now);
  async function ifHiding(moment: number | null): Promise<number | null> {
    if (moment === null) return null;
    const hidden = await tx
      .select({ id: submissions.id })
      .from(submissions)
      .innerJoin(runs, eq(runs.id, submissions.runId))
      .where(and(eq(runs.tournamentId, tournament.id), gt(submissions.receivedAt, moment)))
      .limit(1);
    return hidden.length > 0 ? moment : null;
  }
  return { heldFreezeAt: await ifHiding(frozenAt), heldEndAt: tournament.heldEndAt ?? (await ifHiding(endsAt)) };
}

/** Five minutes given after time has run out are five minutes from now, where one clock makes that well defined. */
export function addTime(
  arena: Arena,
  caller: SignedIn,
  { tournament: id, minutes, entrantId }: Input<'tournament:add-time'>,
): Promise<Answer> {
  return act(arena, caller, id, 'assistant', async (acting) => {
    const { tx, tournament, now, change, reviewRuns } = acting;
    const entrant = entrantId ? await findEntrant(tx, tournament, { entrantId }) : null;
    if (entrant === undefined) return NO_ENTRANT;
    const ownClock = entrant !== null && entrant.kind !== 'player';
    const inPlay = ownClock ? ok() : whileInPlay(tournament, now);
    if (!inPlay.ok) return inPlay;
    const sinceMs = (deadline: number): number => unpausedMs(deadline, now, ownClock ? [] : tournament.pauses);
    const did = `added ${minutes} min for`;

    if (!entrant) {
      await change({
        ...(await holdFreeze(acting)),
        addedMs:
          tournament.addedMs +
          minutes * 60_000 +
          (tournament.mode === 'race' ? sinceMs(closingTime(tournament, STANDARD, now)) : 0),
      });
      await reviewRuns();
      return ok({ did: `${did} everyone`, rescored: true });
    }
    const played = await tx.select().from(runs).where(eq(runs.entrantId, entrant.id));
    const labCount = (await loadLabs(tx, id)).length;
    if (played.filter((run) => isPublished({ run, tournament })).length >= labCount)
      return refuse(
        'closed',
        "They have seen their final score, so their run can't be reopened. Override their points instead.",
      );
    await keepPublishedRunsEnded(tx, tournament, entrant.id);
    const deadlines = played.map(
      (run) => clock(timingOf({ run: { ...run, finishedAt: null }, tournament, entrant }), now).deadline,
    );
    const oneClock = (tournament.mode === 'race' && !ownClock) || labCount === 1;
    const lapsedMs = oneClock
      ? sinceMs(deadlines[0] ?? (tournament.mode === 'race' && !ownClock ? closingTime(tournament, entrant, now) : now))
      : 0;
    await tx
      .update(entrants)
      .set({ addedMs: entrant.addedMs + minutes * 60_000 + lapsedMs })
      .where(eq(entrants.id, entrant.id));
    // Time is also how staff undo a slip of the Finish button, as long as the player has seen no final score.
    const reopen = tournament.publishedAt === null ? { finishedAt: null } : {};
    await tx
      .update(runs)
      .set({ ...reopen, checkAt: now })
      .where(eq(runs.entrantId, entrant.id));
    return ok({ did, subjectIds: entrant.userIds, tell: entrant.userIds, rescored: true });
  });
}

export function endTournament(arena: Arena, caller: SignedIn, input: { tournament: string }): Promise<Answer> {
  return act(arena, caller, input.tournament, 'instructor', async ({ tournament, now, change, reviewRuns }) => {
    if (tournament.endedAt !== null) return ok({ did: null });
    const inPlay = whileInPlay(tournament, now);
    if (!inPlay.ok) return inPlay;
    await change({ endedAt: now });
    await reviewRuns();
    return ok({ did: 'stopped every clock', rescored: true });
  });
}
