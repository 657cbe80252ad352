import type { z } from 'zod';
import { DISK_FULL, errorCode } from '../../db/client';
import type { Arena } from '../arena';
import { NO_SPACE } from '../cluster/capacity';
import { metricsOf } from '../cluster/metrics';
import type { Caller, UseCase } from '../command';
import { refuse, type Answer, type Refusal } from '../rules/refusal';
import { commands, type CommandAnswer, type CommandName } from './commands';

function describe(issue: z.core.$ZodIssue): string {
  const field = issue.path.join('.') || 'The input';
  if (issue.code === 'invalid_type' && issue.message.endsWith('received undefined')) return `${field} is missing.`;
  // Our own messages continue the field's name; the library's are sentences.
  return /^[a-z]/.test(issue.message) ? `${field} ${issue.message}.` : `${field}: ${issue.message}.`;
}

/** Logs a fault of ours, and words it for the person who met it. */
export function apologise(arena: Arena, during: string, error: unknown): Refusal {
  arena.log.error({ err: error, during }, 'a request failed');
  return errorCode(error) === DISK_FULL || arena.diskFull()
    ? NO_SPACE
    : refuse('unavailable', 'The server had a problem. That is our fault, not yours: try again in a moment.');
}

/** Parses the input and runs the use case. It never throws. */
export async function execute<Name extends CommandName>(
  arena: Arena,
  caller: Caller,
  name: Name,
  input: unknown,
): Promise<CommandAnswer<Name> | Refusal> {
  const parsed = commands[name].input.safeParse(input ?? {});
  if (!parsed.success) return refuse('bad-input', parsed.error.issues.slice(0, 3).map(describe).join(' '));
  const began = performance.now();
  const answer = await (commands[name].run as UseCase<unknown, Answer>)(arena, caller, parsed.data).catch(
    (error: unknown) => apologise(arena, name, error),
  );
  const [outcome, ms] = [answer.ok ? 'ok' : answer.code, performance.now() - began];
  metricsOf(arena).commands.observe({ command: name, outcome }, ms / 1_000);
  arena.log.info({ command: name, account: caller.account?.id, outcome, ms: Math.round(ms) }, 'answered');
  return answer as CommandAnswer<Name>;
}
