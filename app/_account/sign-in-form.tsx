'use client';

import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { ok } from '@/server/rules/refusal';
import { send } from '../_live/socket';
import { Button } from '../_ui/button';
import { Notice } from '../_ui/notice';
import { Segmented } from '../_ui/segmented';
import { HandleField, PasswordField } from './fields';
import { SignOnChoice } from './sign-on';
import { useEntry } from './use-entry';

export const MODES = [
  { value: 'new', label: "I'm new" },
  { value: 'returning', label: 'I have an account' },
] as const;

interface SignInFormProps {
  /** Where to go once signed in. */
  next: string;
  openSignUp: boolean;
  startAs?: 'new' | 'returning';
  /** What follows, for the button: "and start". */
  andThen?: string;
}

export function SignInForm({ next, openSignUp, startAs = 'returning', andThen = '' }: SignInFormProps): ReactNode {
  const [mode, setMode] = useState(openSignUp ? startAs : 'returning');
  const isNew = mode === 'new';
  const { submit, busy, error } = useEntry(next, async (field) => {
    const credentials = { handle: field('handle'), password: field('password') };
    return isNew ? send('account:sign-up', credentials) : ok(credentials);
  });
  return (
    <form method="post" onSubmit={submit} className="space-y-4">
      <SignOnChoice next={next} />
      {openSignUp && <Segmented label="Account" options={MODES} value={mode} onChange={setMode} />}
      <HandleField isNew={isNew} />
      <PasswordField isNew={isNew} />
      <Notice tone="bad">{error}</Notice>
      <Button type="submit" variant="primary" busy={busy} className="w-full">
        {`${isNew ? 'Create account' : 'Sign in'} ${andThen}`.trim()}
      </Button>
      <p className="text-xs text-muted">
        {isNew
          ? 'No email address is needed.'
          : 'Forgotten your password? Ask your instructor or admin for a reset link.'}
      </p>
      <p className="border-t pt-4 text-sm">
        {!openSignUp && 'A new account with a password needs a class. '}
        <Link href="/join" prefetch={false} className="link">
          Have a join code?
        </Link>
      </p>
    </form>
  );
}
