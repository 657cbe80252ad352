import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { ask } from '@/app/_live/server';
import { ButtonLink } from '@/app/_ui/button';
import { EmptyState } from '@/app/_ui/empty-state';
import { Page } from '@/app/_ui/page-frame';
import { ConsoleLink } from '../_plan/console-link';
import { TeamEditor } from './team-editor';

export const metadata: Metadata = { title: 'Teams' };

export default async function TeamsPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id: tournament } = await params;
  const found = await ask('tournament:console', { tournament });
  if (!found.ok) return refusedPage(found, `/t/${tournament}/teams`);
  const { title, teams, role } = found.console;
  return (
    <Page
      above={<ConsoleLink tournament={tournament} title={title} />}
      title="Teams"
      lead="A team has one clock, one list of submissions and one row. Anyone in no team plays alone."
    >
      {teams ? (
        <TeamEditor initial={found.console} />
      ) : (
        <EmptyState
          title="This tournament is not played in teams"
          action={
            role === 'instructor' && <ButtonLink href={`/t/${tournament}/settings`}>Open its settings</ButtonLink>
          }
        />
      )}
    </Page>
  );
}
