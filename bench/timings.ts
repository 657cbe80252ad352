import type { CommandInput, CommandName, CommandResult } from '../server/api/commands';
import type { Client } from './server';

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
