import type { CommandInput, CommandName, CommandResult } from '../../server/api/commands';
import type { Client, Server } from '../server';
import { check } from '../stats';

/** The slowest that each thing was, however often it was timed. */
export const slowest = new Map<string, number>();

export function note(what: string, ms: number): void {
  slowest.set(what, Math.max(ms, slowest.get(what) ?? 0));
}

export async function timed<Result>(what: string, work: () => Promise<Result>): Promise<Result> {
  const began = performance.now();
  const result = await work();
  note(what, performance.now() - began);
  return result;
}

/** The same client, with each command timed. */
export function timing<C extends Client>(client: C, suffix = ''): C {
  const ask = <Name extends CommandName>(name: Name, input: CommandInput<Name>): Promise<CommandResult<Name>> =>
    timed(name + suffix, () => client.ask(name, input));
  return { ...client, ask };
}

export type Known = Record<string, unknown>;

/** Posts a file to a command's route, which is timed under `what`. */
export function upload(
  what: string,
  { url }: Server,
  { token }: Client,
  path: string,
  body: string | ArrayBuffer,
): Promise<Known> {
  return timed(what, async () => {
    const response = await fetch(url + path, { method: 'POST', body, headers: { authorization: `Bearer ${token}` } });
    check(response.ok, `${path} answered ${response.status}`);
    return response.headers.get('content-type') === 'application/json' ? ((await response.json()) as Known) : {};
  });
}
