import { eq, isNotNull } from 'drizzle-orm';
import { runs } from '../../db/schema';
import type { Arena } from '../arena';
import type { SignedIn } from '../command';
import { ok, refuse, type Answer } from '../rules/refusal';
import { revealSteps } from '../rules/reveal';
import { act, type Acting } from './act';
import { isSettled, loadEntrants, loadLabs } from './roll';
import { stateFor } from './state';
import { frozenTable, publicContest } from './tables';

export const NOT_SETTLED = refuse(
  'closed',
  "Some runs haven't ended, or are still being judged. Wait, or end the tournament first.",
);

/** Stops the clocks for good, so that nobody can start or be given time once a final score is out. */
async function seal({ tx, tournament, now, change, reviewRuns }: Acting): Promise<Answer> {
  if (tournament.revealStep !== null) return ok();
  const labs = await loadLabs(tx, tournament.id);
  const entrants = await loadEntrants(tx, tournament);
  const played = await tx.select().from(runs).where(eq(runs.tournamentId, tournament.id));
  if (!isSettled({ tournament, labs, entrants }, played, now)) return NOT_SETTLED;
  await change({ endedAt: tournament.endedAt ?? now });
  // The run of a disqualified entrant, or of a voided lab, may still be open.
  await reviewRuns(isNotNull(runs.checkAt));
  return ok();
}

/** The step is given outright, so that a click that is sent twice doesn't skip a result. */
export async function reveal(
  arena: Arena,
  caller: SignedIn,
  input: { tournament: string; step: number },
): Promise<Answer> {
  const found = await stateFor(arena, caller.account, input.tournament, 'instructor');
  if (!found.ok) return found;
  const order = revealSteps(publicContest(found.state), frozenTable(found.state, arena.now()));
  return act(arena, caller, input.tournament, 'instructor', async (acting) => {
    const { publishedAt, revealStep } = acting.tournament;
    if (publishedAt !== null) return refuse('closed', 'The results are already published.');
    const revealOrder = revealStep === null ? order : acting.tournament.revealOrder;
    if (input.step > revealOrder.length)
      return refuse('bad-input', `The reveal has ${revealOrder.length} steps. After the last, publish.`);
    const sealed = await seal(acting);
    if (!sealed.ok) return sealed;
    await acting.change({ revealStep: input.step, revealOrder });
    return ok(revealStep === null ? { did: 'began the reveal' } : { did: null, tell: [] });
  });
}

export function publish(arena: Arena, caller: SignedIn, input: { tournament: string }): Promise<Answer> {
  return act(arena, caller, input.tournament, 'instructor', async (acting) => {
    if (acting.tournament.publishedAt !== null) return ok({ did: null });
    const sealed = await seal(acting);
    if (!sealed.ok) return sealed;
    await acting.change({ publishedAt: acting.now });
    return ok({ did: 'published the results' });
  });
}
