import { and, eq } from 'drizzle-orm';
import { entrantMembers } from '../../db/schema';
import { spendExecution, TOO_MANY_EXECUTIONS } from '../accounts/rates';
import type { Arena } from '../arena';
import { requireLanguage } from '../cluster/capacity';
import { delegate, type Errand } from '../cluster/errands';
import type { InputOf, SignedIn } from '../command';
import { CODE_SEED } from '../labs/evaluate';
import type { tournamentProtocol } from '../protocol/tournaments';
import { ok, type Answer } from '../rules/refusal';
import type { Language } from '../rules/verdicts';
import type { Matrix, Problem } from '../sandbox/types';
import { stateFor } from './state';

type WarmUp = Answer<{ passed: boolean; error: string | null }>;

function column(...values: number[]): Matrix {
  return { rows: values.length, columns: 1, values: Float64Array.from(values) };
}

const DOUBLING: Problem = { trainX: column(1, 2, 3), trainY: Float64Array.of(2, 4, 6), testX: column(4, 5) };

export const warmUpErrand: Errand<{ language: Language; code: string }, WarmUp> = {
  name: 'warm-up',
  async run(_arena, sandbox, solution) {
    const limits = { cpuMs: 500, memoryMb: 64 };
    const outcome = await sandbox.run({
      ...solution,
      problem: DOUBLING,
      seed: CODE_SEED,
      limits,
      packages: [],
      priority: 'try',
    });
    if (outcome.verdict !== 'ok') return ok({ passed: false, error: outcome.error });
    const passed = DOUBLING.testX.values.every((x, row) => Math.abs((outcome.predictions[row] ?? NaN) - 2 * x) < 1e-6);
    return ok({
      passed,
      error: passed
        ? null
        : `Your code ran, and for 4 and 5 it gave ${outcome.predictions.join(' and ')}. It should double them.`,
    });
  },
};

/** Code that reached the sandbox proves the browser, whether or not it is right. */
export async function warmUp(
  arena: Arena,
  { account }: SignedIn,
  { tournament, ...solution }: InputOf<typeof tournamentProtocol, 'tournament:warm-up'>,
): Promise<WarmUp> {
  const found = await stateFor(arena, account, tournament, 'student');
  if (!found.ok) return found;
  const usable = requireLanguage(arena, solution.language);
  if (!usable.ok) return usable;
  if ((await spendExecution(arena, account.id)).length === 0) return TOO_MANY_EXECUTIONS;
  const result = await delegate(arena, warmUpErrand, solution);
  if (!result.ok) return result;
  await arena.db
    .update(entrantMembers)
    .set({ warmedUp: true })
    .where(and(eq(entrantMembers.tournamentId, tournament), eq(entrantMembers.userId, account.id)));
  arena.signals.send({ kind: 'tournament', tournamentId: tournament });
  return result;
}
