'use client';

import type { ReactNode } from 'react';
import { PasswordField } from '../_account/fields';
import { useEntry } from '../_account/use-entry';
import { send } from '../_live/socket';
import { Button } from '../_ui/button';
import { Notice } from '../_ui/notice';

export function PasswordForm(): ReactNode {
  const { submit, busy, error } = useEntry('/account?changed=1', (field) =>
    send('account:password', { current: field('current'), password: field('password') }),
  );
  return (
    <form method="post" onSubmit={submit} className="space-y-4 card p-5">
      <div className="grid gap-4 sm:grid-cols-2">
        <PasswordField isNew={false} label="Current password" name="current" />
        <PasswordField isNew label="New password" />
      </div>
      <Notice tone="bad">{error}</Notice>
      <Button type="submit" busy={busy}>
        Change password
      </Button>
    </form>
  );
}
