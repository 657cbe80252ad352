import type { PendingQuery, Row } from 'postgres';
import type { Arena } from '../arena';
import { LIMITS } from '../rules/limits';
import { refuse } from '../rules/refusal';

export const TOO_MANY_EXECUTIONS = refuse(
  'limit',
  `An account may make ${LIMITS.executionsPerMinute} submissions or tries a minute. Wait a moment.`,
);

/**
 * Uses one of the account's executions for this minute, and returns a row if there was one left. It can stand alone or
 * within a larger statement; `when` makes it depend on an earlier part of that statement.
 */
export function spendExecution(arena: Arena, userId: string, when = arena.db.$client`true`): PendingQuery<Row[]> {
  return arena.db.$client`
    insert into rates select ${`run:${userId}`}, ${new Date(arena.now()).toISOString()}::timestamptz, 1 where ${when}
    on conflict (key) do update set
      since = case when rates.since <= excluded.since - interval '1 minute' then excluded.since else rates.since end,
      count = case when rates.since <= excluded.since - interval '1 minute' then 1 else rates.count + 1 end
    where rates.since <= excluded.since - interval '1 minute' or rates.count < ${LIMITS.executionsPerMinute}
    returning 1`;
}
