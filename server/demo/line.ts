import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';
import type { CommandAnswer, CommandInput, CommandName, CommandResult } from '../api/commands';
import type { Pushes } from '../protocol/pushes';
import type { Language } from '../rules/verdicts';

export interface Attempt {
  language: Language;
  code: string;
}

/** One account's socket. */
export interface Line {
  send<Name extends CommandName>(name: Name, input: CommandInput<Name>): Promise<CommandAnswer<Name>>;
  /** Throws if it is refused. */
  must<Name extends CommandName>(name: Name, input: CommandInput<Name>): Promise<CommandResult<Name>>;
  /** The live score, or null for a refusal or a failure. */
  score(runId: string, attempt: Attempt): Promise<number | null>;
  close(): void;
}

export function openLine(url: string, token: string): Line {
  const socket = io(url, { auth: { token }, transports: ['websocket'], forceNew: true });
  const send: Line['send'] = (name, input) => socket.emitWithAck(name, input);
  return {
    send,
    async must<Name extends CommandName>(name: Name, input: CommandInput<Name>) {
      const answer = await send(name, input);
      if (!answer.ok) throw new Error(`${name} was refused: ${answer.message}`);
      return answer as CommandResult<Name>;
    },
    // A bot waits for each verdict, so the next one is this one. It can overtake the receipt.
    async score(runId, attempt) {
      const judged = new Promise<Pushes['submission:judged']>((resolve) => socket.once('submission:judged', resolve));
      const receipt = await send('run:submit', { runId, key: randomUUID(), ...attempt });
      if (receipt.ok) return (await judged).score;
      socket.off('submission:judged');
      return null;
    },
    close: () => void socket.close(),
  };
}
