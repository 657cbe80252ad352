import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { EntryCard } from '@/app/_account/entry-card';
import { ask } from '@/app/_live/server';
import { ButtonLink } from '@/app/_ui/button';
import { RedeemForm } from './redeem-form';

export const metadata: Metadata = { title: 'Welcome' };

export default async function WelcomePage({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const { token } = await params;
  const link = await ask('account:link', { token });
  if (!link.ok) {
    return (
      <EntryCard title="This link no longer works" lead={link.message}>
        <ButtonLink href="/sign-in">Go to sign-in</ButtonLink>
      </EntryCard>
    );
  }
  const isAdmin = link.purpose === 'admin';
  return (
    <EntryCard
      title={isAdmin ? 'Your arena is ready' : 'Choose a password'}
      lead={
        isAdmin
          ? 'Create the admin account. It manages other accounts, and can teach and play too.'
          : `This link sets the password of ${link.handle}, once.`
      }
    >
      <RedeemForm token={token} isAdmin={isAdmin} />
    </EntryCard>
  );
}
