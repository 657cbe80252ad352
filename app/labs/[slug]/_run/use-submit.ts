import { useEffect, useEffectEvent, useState } from 'react';
import { NO_ANSWER } from '@/app/_live/no-answer';
import { send } from '@/app/_live/socket';
import type { CommandAnswer, CommandInput } from '@/server/api/commands';
import { openVault } from '../_drafts/vault';
import { useLab } from '../lab-context';

const ACK_TIMEOUT_MS = 6_000;
const TRIES_AFTER_A_FAULT = 3;

/** The key makes a repeat harmless, so silence is met by sending again for as long as it takes. */
async function deliver(input: CommandInput<'run:submit'>): Promise<CommandAnswer<'run:submit'>> {
  for (let faults = 0; ;) {
    const answer = await send('run:submit', input, ACK_TIMEOUT_MS);
    if (answer.ok || answer.code !== 'unavailable') return answer;
    if (answer !== NO_ANSWER && ++faults === TRIES_AFTER_A_FAULT) return answer;
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
}

type Work = Pick<CommandInput<'run:submit'>, 'language' | 'code' | 'note'>;

export interface Outbox {
  /** Resolves to whether the server took it. */
  submit: (work: Work) => Promise<boolean>;
  /** Until the server acknowledges it, the number that the submission on its way should get. */
  sending: number | null;
  /** What this tab sent last, so that an error's line is only marked in the code that it is about. */
  last: (Work & { submissionId: string }) | null;
  error: string | null;
}

interface Unsent {
  runId: string;
  key: string;
  work: Work;
}

/** Until the server answers, a submission is kept in the browser too, and the lab's next visit sends it. */
export function useSubmit(): Outbox {
  const { account, place, desk, run, submissions, hear, refresh } = useLab();
  const [state, setState] = useState<Omit<Outbox, 'submit'>>({ sending: null, last: null, error: null });
  const vault = openVault<Unsent | null>(`unsent:${account?.id}:${place.lab}:`, desk?.draftKey ?? '');
  const slot = place.tournament ?? 'practice';

  async function dispatch({ runId, key, work }: Unsent): Promise<boolean> {
    setState({ sending: submissions.length + 1, last: null, error: null });
    vault.write(slot, { runId, key, work });
    const answer = await deliver({ runId, key, ...work });
    if (vault.read(slot)?.key === key) vault.write(slot, null);
    if (answer.ok) {
      hear({ runId, submissionId: answer.submissionId });
      setState({ sending: null, last: { ...work, submissionId: answer.submissionId }, error: null });
    } else {
      setState({ sending: null, last: null, error: answer.message });
      void refresh();
    }
    return answer.ok;
  }

  const resume = useEffectEvent(() => {
    const unsent = vault.read(slot);
    if (unsent && unsent.runId === run?.id) void dispatch(unsent);
  });
  useEffect(() => {
    const timer = setTimeout(resume);
    return () => clearTimeout(timer);
  }, []);

  async function submit(work: Work): Promise<boolean> {
    if (!run || state.sending !== null) return false;
    // crypto.randomUUID doesn't exist on plain HTTP.
    return dispatch({ runId: run.id, key: crypto.getRandomValues(new Uint32Array(4)).join('-'), work });
  }
  return { submit, ...state };
}
