import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { refusedPage } from '../_live/refused';
import { ask, viewer } from '../_live/server';
import { Notice } from '../_ui/notice';
import { Page, Section } from '../_ui/page-frame';
import { PasswordForm } from './password-form';
import { SignOutButton } from './sign-out-button';
import { Tokens } from './tokens';

export const metadata: Metadata = { title: 'Account' };

export default async function AccountPage({
  searchParams,
}: {
  searchParams: Promise<{ changed?: string }>;
}): Promise<ReactNode> {
  const [account, tokens, { changed }] = await Promise.all([viewer(), ask('token:list', {}), searchParams]);
  if (!tokens.ok) return refusedPage(tokens, '/account');
  return (
    <Page width="medium" above={`Signed in as ${account?.role}`} title={account?.handle} actions={<SignOutButton />}>
      {changed && <Notice tone="good">Your password has been changed.</Notice>}
      <Section title="Password" lead="Changing it signs you out everywhere else and revokes your API tokens.">
        <PasswordForm />
      </Section>
      <Section title="API tokens" lead="A token lets a script or the command line act as you.">
        <Tokens initial={tokens} />
      </Section>
    </Page>
  );
}
