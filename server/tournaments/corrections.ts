import { and, eq, type SQL } from 'drizzle-orm';
import { overrides, tournamentLabs } from '../../db/schema';
import type { Arena } from '../arena';
import type { InputOf, SignedIn } from '../command';
import type { tournamentProtocol } from '../protocol/tournaments';
import { ok, refuse, type Answer } from '../rules/refusal';
import { act } from './act';
import { findEntrant, NO_ENTRANT } from './entrants';
import type { TournamentLab } from './roll';
import { loadState, stateFor, type State } from './state';

type Input<Name extends keyof typeof tournamentProtocol> = InputOf<typeof tournamentProtocol, Name>;

export function isEntry({ tournamentId, labId }: TournamentLab): SQL | undefined {
  return and(eq(tournamentLabs.tournamentId, tournamentId), eq(tournamentLabs.labId, labId));
}

/** One of a tournament's labs, for an instructor of its class. */
export async function hostedLab(
  arena: Arena,
  { account }: SignedIn,
  input: { tournament: string; lab: string },
): Promise<Answer<{ state: State; entry: State['labs'][number] }>> {
  const found = await stateFor(arena, account, input.tournament, 'instructor', loadState);
  if (!found.ok) return found;
  const entry = found.state.labs.find(({ lab }) => lab.slug === input.lab);
  return entry ? ok({ state: found.state, entry }) : refuse('not-found', `This tournament has no lab "${input.lab}".`);
}

export async function voidLab(arena: Arena, caller: SignedIn, input: Input<'tournament:void'>): Promise<Answer> {
  const found = await hostedLab(arena, caller, input);
  if (!found.ok) return found;
  return act(arena, caller, input.tournament, 'instructor', async ({ tx }) => {
    await tx.update(tournamentLabs).set({ voided: input.voided }).where(isEntry(found.entry));
    return ok({ did: `${input.voided ? 'voided' : 'restored'} "${found.entry.lab.spec.title}"` });
  });
}

export async function overridePoints(
  arena: Arena,
  caller: SignedIn,
  input: Input<'tournament:override'>,
): Promise<Answer> {
  const found = await hostedLab(arena, caller, input);
  if (!found.ok) return found;
  const { labId, spec } = found.entry.lab;
  const { entrantId, reason } = input;
  const points = input.points === null ? null : Math.round(input.points * 10) / 10;
  if (points !== null && points > spec.points)
    return refuse('bad-input', `"${spec.title}" is worth ${spec.points} points at most.`);
  return act(arena, caller, input.tournament, 'instructor', async ({ tx, tournament }) => {
    const entrant = await findEntrant(tx, tournament, { entrantId });
    if (!entrant) return NO_ENTRANT;
    await tx.delete(overrides).where(and(eq(overrides.entrantId, entrantId), eq(overrides.labId, labId)));
    if (points !== null) await tx.insert(overrides).values({ entrantId, labId, points, reason });
    const what = points === null ? 'removed the override' : `set ${points} points`;
    return ok({
      did: `${what} on "${spec.title}" (${reason}) for`,
      subjectIds: entrant.userIds,
      tell: entrant.userIds,
    });
  });
}
