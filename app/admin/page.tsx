import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { refusedPage } from '../_live/refused';
import { ask } from '../_live/server';
import { Page } from '../_ui/page-frame';
import { Accounts } from './accounts';
import { SignUpSwitch } from './sign-up-switch';

export const metadata: Metadata = { title: 'Admin' };

export default async function AdminPage(): Promise<ReactNode> {
  const [found, me] = await Promise.all([ask('admin:accounts', {}), ask('account:me', {})]);
  if (!found.ok) return refusedPage(found, '/admin');
  if (!me.ok) return refusedPage(me, '/admin');
  return (
    <Page width="medium" title="Admin" lead="Who may sign up, and who may teach.">
      <SignUpSwitch initial={me} />
      <Accounts initial={found} ownId={me.account?.id} />
    </Page>
  );
}
