import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SignOnProblem } from '../_account/sign-on-problem';
import { refusedPage } from '../_live/refused';
import { ask, services, viewer } from '../_live/server';
import { buttonClass } from '../_ui/button';
import { Notice } from '../_ui/notice';
import { Page, Section } from '../_ui/page-frame';
import { PasswordForm } from './password-form';
import { ChooseHandle, SignOnLink } from './sign-on-sections';
import { SignOutButton } from './sign-out-button';
import { Tokens } from './tokens';

export const metadata: Metadata = { title: 'Account' };

export default async function AccountPage({
  searchParams,
}: {
  searchParams: Promise<{ changed?: string; error?: unknown }>;
}): Promise<ReactNode> {
  const [account, tokens, { changed, error }] = await Promise.all([viewer(), ask('token:list', {}), searchParams]);
  if (!tokens.ok) return refusedPage(tokens, '/account');
  const ways = await ask('account:ways-in', {});
  if (!ways.ok) return refusedPage(ways, '/account');
  const { signOnName } = services();
  return (
    <Page width="medium" above={`Signed in as ${account?.role}`} title={account?.handle} actions={<SignOutButton />}>
      {changed && <Notice tone="good">Your password has been changed.</Notice>}
      <SignOnProblem code={error} />
      {ways.mayChooseHandle && <ChooseHandle />}
      {signOnName && <SignOnLink name={signOnName} ways={ways} />}
      {ways.password && (
        <Section title="Password" lead="Changing it signs you out everywhere else and revokes your API tokens.">
          <PasswordForm />
        </Section>
      )}
      <Section title="API tokens" lead="A token lets a script or the command line act as you.">
        <Tokens initial={tokens} />
      </Section>
      <Section title="Your data" lead="Everything that this arena holds about you, as one file. An admin can erase it.">
        <a href="/api/account/export" download className={buttonClass()}>
          Download my data
        </a>
      </Section>
    </Page>
  );
}
