import { sql } from 'drizzle-orm';
import { only } from '../../db/client';
import { perArena, type Arena } from '../arena';
import { ok, refuse, type Answer } from '../rules/refusal';
import type { Language } from '../rules/verdicts';
import type { LanguageStatus } from '../sandbox/types';

/** Past this many waiting jobs, tries are refused so that scored submissions keep moving. */
export const TRY_QUEUE_BOUND = 500;

/** The queue's priority for work that nobody's clock is waiting on. Scored submissions have 0, and errands 1. */
export const BACKGROUND = 2;

export const NO_SPACE = refuse(
  'unavailable',
  "The server's disk is full, so this was not saved. Tell the staff, then try again.",
);

/** Null when no judge is alive: submissions then wait for one, whatever their language. */
export function languageStatus(arena: Arena, language: Language): LanguageStatus | null {
  const statuses = arena.nodes.judges().map(({ sandbox }) => sandbox.languages[language]);
  return statuses.find(({ available }) => available) ?? statuses[0] ?? null;
}

export function requireLanguage(arena: Arena, language: Language): Answer {
  const status = languageStatus(arena, language);
  return status && !status.available
    ? refuse('unavailable', `This server can't run ${language}: ${status.reason}`)
    : ok();
}

export interface QueueHealth {
  jobs: number;
  oldestMs: number;
}

const lastReading = perArena((): { at: number; health?: Promise<QueueHealth> } => ({ at: 0 }));

/** The queue over all nodes, at most half a second old. */
export function queueHealth(arena: Arena): Promise<QueueHealth> {
  const reading = lastReading(arena);
  if (!reading.health || Date.now() - reading.at > 500) {
    reading.at = Date.now();
    reading.health = arena.db
      .execute<{ jobs: number; oldestMs: number }>(
        sql`select count(*)::int as jobs, coalesce(extract(epoch from now() - min(created_at)) * 1000, 0)::float8 as "oldestMs"
            from graphile_worker.jobs where attempts < max_attempts and priority < ${BACKGROUND}`,
      )
      .then(only);
  }
  return reading.health;
}
