import { headers } from 'next/headers';
import { cache } from 'react';
import type { CommandAnswer, CommandInput, CommandName } from '@/server/api/commands';
import type { PageServices } from '@/server/http/pages';
import type { Refusal } from '@/server/rules/refusal';
import type { Account } from '@/server/rules/roles';

export function services(): PageServices {
  return (globalThis as unknown as Record<symbol, PageServices>)[Symbol.for('holdout.services')] as PageServices;
}

/** Who is asking for this page. */
export const viewer = cache(async (): Promise<Account | null> => {
  const cookie = (await headers()).get('cookie') ?? undefined;
  return services().accountOf(cookie);
});

/** Runs a command as the person who is asking for this page. */
export async function ask<Name extends CommandName>(
  name: Name,
  input: CommandInput<Name>,
): Promise<CommandAnswer<Name> | Refusal> {
  const account = await viewer();
  return services().ask(account, name, input);
}
