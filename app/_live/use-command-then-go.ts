import { useRouter } from 'next/navigation';
import { useTransition } from 'react';
import type { CommandName, CommandResult } from '@/server/api/commands';
import { useCommand, useConnection, type Action } from './hooks';

/** Drawing rows for a dozen labs can take a while on a busy server. */
const PATIENCE_MS = 120_000;

/** A command that leads to another page. It stays busy until that page shows, so that nothing is made twice. */
export function useCommandThenGo<Name extends CommandName>(
  name: Name,
  pathOf: (result: CommandResult<Name>) => string,
): Action<Name> {
  const router = useRouter();
  const command = useCommand(name, PATIENCE_MS);
  const [leaving, leave] = useTransition();
  useConnection();
  return {
    error: command.error,
    busy: command.busy || leaving,
    async run(input) {
      const result = await command.run(input);
      if (result) leave(() => router.push(pathOf(result)));
      return result;
    },
  };
}
