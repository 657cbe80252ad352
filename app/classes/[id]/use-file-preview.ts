import { useRef, useState } from 'react';
import { upload, type Query } from '@/app/_live/upload';
import type { CommandName, CommandResult } from '@/server/api/commands';
import { LIMITS } from '@/server/rules/limits';
import type { Answer } from '@/server/rules/refusal';

export interface FilePreview<Name extends CommandName, Choices> {
  file: File | null;
  choices: Choices;
  preview: CommandResult<Name> | null;
  error: string | null;
  /** While true, `preview` is of earlier choices. */
  busy: boolean;
  pick(file: File, choices: Choices): Promise<void>;
  choose(changes: Partial<Choices>): void;
  clear(): void;
}

/** A class list with the server's preview of it, which follows every change of the choices. */
export function useFilePreview<Name extends CommandName, Choices extends Query>(
  route: string,
  initial: Choices,
): FilePreview<Name, Choices> {
  const empty = { file: null as File | null, choices: initial, answer: null as Answer | null, busy: false };
  const [{ file, choices, answer, busy }, setState] = useState(empty);
  const turns = useRef(0);

  async function show(shown: File, chosen: Choices): Promise<void> {
    const turn = ++turns.current;
    setState((old) => ({ file: shown, choices: chosen, answer: old.file === shown ? old.answer : null, busy: true }));
    const next = await upload(route, chosen, shown);
    if (turn === turns.current) setState({ file: shown, choices: chosen, answer: next, busy: false });
  }

  return {
    ...{ file, choices, busy },
    preview: answer?.ok ? (answer as CommandResult<Name>) : null,
    error: answer && !answer.ok ? answer.message : null,
    // A copy, so that what is used is what was previewed. One byte past the limit is enough for a refusal.
    pick: async (picked, chosen) =>
      show(new File([await picked.slice(0, LIMITS.rosterBytes + 1).arrayBuffer()], picked.name), chosen),
    choose: (changes) => void (file && show(file, { ...choices, ...changes })),
    clear() {
      turns.current++;
      setState(empty);
    },
  };
}
