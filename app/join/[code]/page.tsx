import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { EntryCard } from '@/app/_account/entry-card';
import { ask, viewer } from '@/app/_live/server';
import { ButtonLink } from '@/app/_ui/button';
import { CodeForm } from '../code-form';
import { JoinAsVisitor, JoinSignedIn } from './join-forms';

export const metadata: Metadata = { title: 'Join a class' };

/** Every way of joining ends by coming back here, which sends a member on to the lobby or the class. */
export default async function JoinWithCodePage({ params }: { params: Promise<{ code: string }> }): Promise<ReactNode> {
  const { code } = await params;
  const [account, found] = await Promise.all([viewer(), ask('class:peek', { code })]);
  if (!found.ok && (found.code === 'closed' || found.code === 'forbidden')) {
    return (
      <EntryCard title="You can't join just now" lead={found.message}>
        {account ? (
          <ButtonLink href="/classes">Go to your classes</ButtonLink>
        ) : (
          <ButtonLink href={`/sign-in?next=/join/${code}`}>I have joined already</ButtonLink>
        )}
      </EntryCard>
    );
  }
  if (!found.ok) {
    return (
      <EntryCard title="Join a class">
        <CodeForm code={code} error={found.message} autoFocus />
      </EntryCard>
    );
  }
  const { member } = found;
  if (member) redirect(member.tournament ? `/t/${member.tournament}` : `/classes/${member.classId}`);
  return (
    <EntryCard title={`Join ${found.name}`} lead={account && `You are signed in as ${account.handle}.`}>
      {account ? (
        <JoinSignedIn code={code} asksId={found.asks === 'id'} />
      ) : (
        <JoinAsVisitor code={code} asksId={found.asks === 'id'} />
      )}
    </EntryCard>
  );
}
