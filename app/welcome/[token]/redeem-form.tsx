'use client';

import type { ReactNode } from 'react';
import { HandleField, PasswordField } from '@/app/_account/fields';
import { useEntry } from '@/app/_account/use-entry';
import { send } from '@/app/_live/socket';
import { Button } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/notice';

export function RedeemForm({ token, isAdmin }: { token: string; isAdmin: boolean }): ReactNode {
  const { submit, busy, error } = useEntry(isAdmin ? '/classes' : '/', (field) =>
    send('account:redeem', { token, password: field('password'), ...(isAdmin && { handle: field('handle') }) }),
  );
  return (
    <form method="post" onSubmit={submit} className="space-y-4">
      {isAdmin && <HandleField isNew />}
      <PasswordField isNew />
      <Notice tone="bad">{error}</Notice>
      <Button type="submit" variant="primary" busy={busy} className="w-full">
        {isAdmin ? 'Create the admin' : 'Set password and sign in'}
      </Button>
    </form>
  );
}
