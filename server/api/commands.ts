import type { z } from 'zod';
import { accountCommands } from '../accounts/commands';
import { authoringCommands } from '../authoring/commands';
import { boardCommands } from '../boards/commands';
import { checkpointCommands } from '../checkpoints/commands';
import { classCommands } from '../classes/commands';
import { gradeCommands } from '../grades/commands';
import { personalDataCommands } from '../personal-data/commands';
import { recordCommands } from '../records/commands';
import { runCommands } from '../runs/commands';
import { similarityCommands } from '../similarity/commands';
import { tournamentCommands } from '../tournaments/commands';

/** Everything that can be asked of the arena. Sockets, HTTP and pages all go through this table. */
export const commands = {
  ...accountCommands,
  ...authoringCommands,
  ...boardCommands,
  ...checkpointCommands,
  ...classCommands,
  ...gradeCommands,
  ...personalDataCommands,
  ...recordCommands,
  ...runCommands,
  ...similarityCommands,
  ...tournamentCommands,
};

export type CommandName = keyof typeof commands;
export type CommandInput<Name extends CommandName> = z.input<(typeof commands)[Name]['input']>;
export type CommandAnswer<Name extends CommandName> = Awaited<ReturnType<(typeof commands)[Name]['run']>>;
export type CommandResult<Name extends CommandName> = Extract<CommandAnswer<Name>, { ok: true }>;

export function isCommand(name: unknown): name is CommandName {
  return typeof name === 'string' && Object.hasOwn(commands, name);
}
