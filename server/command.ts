import type { z } from 'zod';
import type { Arena } from './arena';
import type { Pushes } from './protocol/pushes';
import type { CommandSpec, Protocol } from './protocol/spec';
import { refuse, type Answer, type Refusal } from './rules/refusal';
import type { Account } from './rules/roles';

/** A view that is sent again whenever it changes. Followers of the same key share one computation. */
export interface Feed<Event extends keyof Pushes = keyof Pushes> {
  key: string;
  event: Event;
  /** What it depends on: a tournament's id, or null for the open arena. */
  tournamentId: string | null;
  /** The first change goes out at once; later ones are gathered for at least this long. */
  gapMs: number;
  /** For a view that also changes with the passing of time. */
  tickMs?: number;
  /** Checks permission each time. A refusal ends the feed. */
  load(): Promise<Answer<{ view: Omit<Pushes[Event], 'version'> }>>;
}

/** `version` is the server's time when a view was last seen to change. */
export type Followed<Event extends keyof Pushes> = Answer<{ view: Pushes[Event] & { version: number } }>;

/** Whoever sent a command, by whichever route. */
export interface Caller {
  account: Account | null;
  /** Stamped on arrival, before any waiting. */
  receivedAt: number;
  /** Gives a feed's present view. On a socket, later ones are pushed. */
  follow<Event extends keyof Pushes>(feed: Feed<Event>): Promise<Followed<Event>>;
  unfollow(key: string): void;
}

export type SignedIn = Caller & { account: Account };

export type UseCase<Input, Result extends Answer, Who = Caller> = (
  arena: Arena,
  caller: Who,
  input: Input,
) => Promise<Result>;

export function signedIn<Input, Result extends Answer>(
  useCase: UseCase<Input, Result, SignedIn>,
): UseCase<Input, Result | Refusal> {
  return async (arena, caller, input) =>
    caller.account
      ? useCase(arena, { ...caller, account: caller.account }, input)
      : refuse('sign-in', 'Sign in first.');
}

type Promised<Spec extends CommandSpec> = Spec extends { output: z.ZodType<infer Output> }
  ? Answer<Output extends Record<string, never> ? unknown : Output>
  : Answer;

export type UseCasesFor<P extends Protocol> = {
  [Name in keyof P]: UseCase<z.output<P[Name]['input']>, Promised<P[Name]>>;
};

export type Commands<P extends Protocol, U extends UseCasesFor<P>> = { [Name in keyof P]: P[Name] & { run: U[Name] } };

/** Pairs each command of a protocol with the use case that carries it out. */
export function implement<P extends Protocol, U extends UseCasesFor<P>>(protocol: P, useCases: U): Commands<P, U> {
  return Object.fromEntries(
    Object.entries(protocol).map(([name, spec]) => [name, { ...spec, run: useCases[name] }]),
  ) as Commands<P, U>;
}

/** The parsed input of a command, for annotating its use case. */
export type InputOf<P extends Protocol, Name extends keyof P> = z.output<P[Name]['input']>;
