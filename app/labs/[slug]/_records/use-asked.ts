import { useEffect, useState } from 'react';
import { send } from '@/app/_live/socket';
import type { CommandAnswer, CommandInput, CommandName } from '@/server/api/commands';
import type { Refusal } from '@/server/rules/refusal';

/** The answer to this very input; null until it comes. */
export function useAsked<Name extends CommandName>(
  name: Name,
  input: CommandInput<Name>,
): CommandAnswer<Name> | Refusal | null {
  const json = JSON.stringify(input);
  const [last, setLast] = useState<{ json: string; answer: CommandAnswer<Name> | Refusal }>();
  useEffect(() => {
    let wanted = true;
    void send(name, JSON.parse(json)).then((answer) => wanted && setLast({ json, answer }));
    return () => void (wanted = false);
  }, [name, json]);
  return last?.json === json ? last.answer : null;
}
