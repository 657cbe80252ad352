'use client';

import type { ReactNode } from 'react';
import type { CommandResult } from '@/server/api/commands';
import { useAnswer, useCommand } from '../_live/hooks';
import { Notice } from '../_ui/notice';
import { Switch } from '../_ui/switch';

export function SignUpSwitch({ initial }: { initial: CommandResult<'account:me'> }): ReactNode {
  const [me, refresh] = useAnswer('account:me', {}, initial);
  const save = useCommand('admin:settings');
  return (
    <div className="space-y-3 card p-5">
      <Switch
        label="Open sign-up"
        hint="Anyone who reaches this arena can create an account. When it is off, a newcomer needs a class's join code."
        on={me.openSignUp}
        onChange={(openSignUp) => save.run({ openSignUp }).then(refresh)}
      />
      <Notice tone="bad">{save.error}</Notice>
    </div>
  );
}
