import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { EntryCard } from '../_account/entry-card';
import { localPath } from '../_account/local-path';
import { SignInForm } from '../_account/sign-in-form';
import { SignOnProblem } from '../_account/sign-on-problem';
import { ask } from '../_live/server';

export const metadata: Metadata = { title: 'Sign in' };

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<{ next?: unknown; callbackUrl?: unknown; error?: unknown }>;
}): Promise<ReactNode> {
  const { next: asked, callbackUrl, error } = await searchParams;
  // next-auth sends a failed sign-on here, with the whole address that it was to end at.
  const next = localPath(asked ?? (typeof callbackUrl === 'string' && callbackUrl.replace(/^https?:\/\/[^/]+/, '')));
  const me = await ask('account:me', {});
  if (me.ok && me.account) redirect(error ? `/account?error=${encodeURIComponent(String(error))}` : next);
  return (
    <EntryCard title="Sign in">
      <SignOnProblem code={error} />
      <SignInForm next={next} openSignUp={me.ok && me.openSignUp} />
    </EntryCard>
  );
}
