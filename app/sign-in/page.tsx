import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { EntryCard } from '../_account/entry-card';
import { localPath } from '../_account/local-path';
import { SignInForm } from '../_account/sign-in-form';
import { ask } from '../_live/server';

export const metadata: Metadata = { title: 'Sign in' };

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<{ next?: unknown }>;
}): Promise<ReactNode> {
  const next = localPath((await searchParams).next);
  const me = await ask('account:me', {});
  if (me.ok && me.account) redirect(next);
  return (
    <EntryCard title="Sign in">
      <SignInForm next={next} openSignUp={me.ok && me.openSignUp} />
    </EntryCard>
  );
}
