import { useState, type SubmitEvent } from 'react';
import type { Answer } from '@/server/rules/refusal';
import { useConnection } from '../_live/hooks';
import { setChangingAccount, signInAndGo, type Credentials } from './session';

type Fields = (name: string) => string;

interface Entry {
  submit: (event: SubmitEvent<HTMLFormElement>) => Promise<void>;
  busy: boolean;
  error: string | null;
}

/** A form that ends in signing in: `obtain` turns its fields into credentials. It stays busy while the page leaves. */
export function useEntry(
  next: string,
  obtain: (field: Fields) => Promise<Answer<Credentials>>,
  onceSignedIn?: (field: Fields) => Promise<unknown>,
): Entry {
  const [state, setState] = useState({ busy: false, error: null as string | null });
  // Connects while the person types, so that the button answers at once.
  useConnection();
  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (state.busy) return;
    const form = new FormData(event.currentTarget);
    setState({ busy: true, error: null });
    setChangingAccount(true);
    const field: Fields = (name) => String(form.get(name) ?? '');
    const answer = await obtain(field);
    const error = answer.ok ? await signInAndGo(answer, next, async () => onceSignedIn?.(field)) : answer.message;
    setChangingAccount(!error);
    if (error) setState({ busy: false, error });
  }
  return { submit, ...state };
}
