'use client';

import { useState, type ReactNode, type SubmitEvent } from 'react';
import type { CommandResult } from '@/server/api/commands';
import { useAnswer, useCommand } from '../_live/hooks';
import { Button } from '../_ui/button';
import { CopyField } from '../_ui/copy-field';
import { Field } from '../_ui/field';
import { LocalTime } from '../_ui/local-time';
import { Notice } from '../_ui/notice';

export function Tokens({ initial }: { initial: CommandResult<'token:list'> }): ReactNode {
  const [{ tokens }, refresh] = useAnswer('token:list', {}, initial);
  const [create, revoke] = [useCommand('token:create'), useCommand('token:revoke')];
  const [secret, setSecret] = useState<string>();

  async function createToken(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const created = await create.run({ label: String(new FormData(form).get('label')) });
    if (!created) return;
    setSecret(created.token);
    form.reset();
    await refresh();
  }

  async function revokeToken(tokenId: string): Promise<void> {
    await revoke.run({ tokenId });
    setSecret(undefined);
    await refresh();
  }

  return (
    <div className="space-y-4 card p-5">
      <form onSubmit={createToken} className="flex items-end gap-2">
        <Field
          label="What is it for?"
          name="label"
          placeholder="My laptop"
          maxLength={60}
          required
          className="flex-1"
        />
        <Button type="submit" busy={create.busy}>
          Create token
        </Button>
      </form>
      <Notice tone="bad">{create.error ?? revoke.error}</Notice>
      <div aria-live="polite" className="empty:hidden">
        {secret && <CopyField label="Your new token, shown only this once" value={secret} />}
      </div>
      {tokens.length > 0 && (
        <ul aria-label="Your tokens" className="divide-y border-t text-sm">
          {tokens.map(({ id, label, createdAt }) => (
            <li key={id} className="flex items-center gap-3 py-2 last:pb-0">
              <span className="min-w-0 flex-1 truncate font-medium">{label}</span>
              <span className="text-muted">
                <LocalTime at={createdAt} />
              </span>
              <Button variant="danger" size="sm" aria-label={`Revoke ${label}`} onClick={() => revokeToken(id)}>
                Revoke
              </Button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
