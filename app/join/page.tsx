import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { EntryCard } from '../_account/entry-card';
import { CodeForm } from './code-form';

export const metadata: Metadata = { title: 'Join a class' };

export default async function JoinPage({
  searchParams,
}: {
  searchParams: Promise<{ code?: unknown }>;
}): Promise<ReactNode> {
  const code = String((await searchParams).code ?? '').replace(/[^a-z\d]/gi, '');
  if (code) redirect(`/join/${code.toUpperCase()}`);
  return (
    <EntryCard
      title="Join a class"
      lead="Type the code that your instructor is showing. You don't need an account yet."
    >
      <CodeForm autoFocus />
    </EntryCard>
  );
}
