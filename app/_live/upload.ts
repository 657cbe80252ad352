import type { CommandAnswer, CommandName } from '@/server/api/commands';
import type { Refusal } from '@/server/rules/refusal';
import { NO_ANSWER } from './no-answer';

export type Query = Record<string, string | number | boolean | undefined>;

/** Files go over HTTP, since a socket's messages are kept small. */
export function postBytes(route: string, query: Query, file: Blob): Promise<Response> {
  const given = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return fetch(`${route}?${new URLSearchParams(given)}`, { method: 'POST', body: file });
}

/** Sends a file to the route of the command `Name`. Never throws. */
export function upload<Name extends CommandName>(
  route: string,
  query: Query,
  file: Blob,
): Promise<CommandAnswer<Name> | Refusal> {
  return postBytes(route, query, file)
    .then((response) => response.json())
    .catch(() => NO_ANSWER);
}
