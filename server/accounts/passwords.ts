import { availableParallelism } from 'node:os';
import { hash, verify } from '@node-rs/argon2';
import { and, eq, like, lt } from 'drizzle-orm';
import PQueue from 'p-queue';
import { only, type Queries } from '../../db/client';
import { rates } from '../../db/schema';
import type { Arena } from '../arena';
import { FORGET_GUESSES_MS, waitAfterMs } from '../rules/guessing';
import { ok, refuse, type Answer, type Refusal } from '../rules/refusal';

/** At most half of the cores, which leaves the rest to scoring, and never all four of Node's worker threads. */
export const hashing = new PQueue({ concurrency: Math.min(3, Math.max(1, Math.floor(availableParallelism() / 2))) });

/** A whole hall at the same moment. */
export const MOST_WAITING = 600;

/** People whom we know go first, and have a line of their own that strangers can't fill. */
async function inTurn<Result extends Answer>(known: boolean, work: () => Promise<Result>): Promise<Result | Refusal> {
  const priority = Number(known);
  if (hashing.sizeBy({ priority }) >= MOST_WAITING)
    return refuse('busy', 'A great many people are signing in just now. Try again in a few seconds.');
  return hashing.add(work, { priority, throwOnTimeout: true });
}

export function hashPassword(password: string, known: boolean): Promise<Answer<{ passwordHash: string }>> {
  return inTurn(known, async () => ok({ passwordHash: await hash(password) }));
}

/** Counts a guess as wrong before it is checked, so that guesses sent to several nodes at once can't all slip in. */
function claimGuess(arena: Arena, key: string): Promise<{ waitMs: number }> {
  const now = arena.now();
  return arena.db.transaction(async (tx) => {
    const last = only(
      await tx
        .insert(rates)
        .values({ key, since: now, count: 0 })
        .onConflictDoUpdate({ target: rates.key, set: { key } })
        .returning(),
    );
    const sinceMs = Math.max(0, now - last.since);
    const wrong = sinceMs > FORGET_GUESSES_MS ? 0 : last.count;
    const waitMs = waitAfterMs(wrong) - sinceMs;
    if (waitMs <= 0)
      await tx
        .update(rates)
        .set({ since: now, count: wrong + 1 })
        .where(eq(rates.key, key));
    return { waitMs };
  });
}

/**
 * Wrong guesses at an account are counted apart for each `source` that has proved itself to that account, and together
 * for everyone else (null). Addresses play no part, since a hall shares one.
 */
export function checkPassword(
  arena: Arena,
  user: { id: string; passwordHash: string },
  password: string,
  source: string | null,
): Promise<Answer<{ right: boolean }>> {
  const key = `guess:${user.id}:${source ?? ''}`;
  return inTurn(source !== null, async () => {
    const { waitMs } = await claimGuess(arena, key);
    if (waitMs > 0) {
      const wait = `Too many wrong passwords have been tried for this account. Try again in ${Math.ceil(waitMs / 1_000)} s.`;
      const otherwise =
        'If that was not you, use a browser that you have signed in on before, or ask staff for a password link.';
      return refuse('limit', source === null ? `${wait} ${otherwise}` : wait);
    }
    const right = await verify(user.passwordHash, password);
    if (right) await arena.db.delete(rates).where(eq(rates.key, key));
    return ok({ right });
  });
}

export async function forgetOldGuesses(db: Queries, now: number): Promise<void> {
  await db.delete(rates).where(and(like(rates.key, 'guess:%'), lt(rates.since, now - FORGET_GUESSES_MS)));
}
