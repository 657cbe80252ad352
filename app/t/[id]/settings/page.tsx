import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { ask } from '@/app/_live/server';
import { ButtonLink } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/notice';
import { Page } from '@/app/_ui/page-frame';
import { ConsoleLink } from '../_plan/console-link';
import { CloneButton } from './clone-button';
import { DeleteButton } from './delete-button';
import { EditTournament } from './edit-tournament';

export const metadata: Metadata = { title: 'Tournament settings' };

export default async function SettingsPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id: tournament } = await params;
  const path = `/t/${tournament}/settings`;
  const [found, view, list, mine] = await Promise.all([
    ask('tournament:settings', { tournament }),
    ask('tournament:get', { tournament }),
    ask('lab:list', {}),
    ask('class:list', {}),
  ]);
  if (!found.ok) return refusedPage(found, path);
  if (!view.ok) return refusedPage(view, path);
  if (!list.ok) return refusedPage(list, path);
  if (!mine.ok) return refusedPage(mine, path);
  const { classId, settings } = found;
  const locked = view.lobby.phase !== 'lobby';
  const colleagues = view.lobby.labs.filter(({ slug }) => !list.labs.some((lab) => lab.slug === slug));
  return (
    <Page
      above={<ConsoleLink tournament={tournament} title={settings.title} />}
      title="Settings"
      lead={!locked && 'Saving draws fresh rows for generated labs, and clears any rehearsal.'}
      actions={
        <>
          {settings.teams && <ButtonLink href={`/t/${tournament}/teams`}>Teams</ButtonLink>}
          <CloneButton
            {...{ tournament, classId, settings }}
            classes={mine.classes.filter(({ role }) => role === 'instructor')}
          />
          <DeleteButton {...{ tournament, classId }} title={settings.title} />
        </>
      }
    >
      {locked && <Notice>The tournament has opened, so its settings are fixed. Time is added from the console.</Notice>}
      <EditTournament
        {...{ tournament, settings, locked }}
        labs={[...colleagues.map(({ slug, title, points }) => ({ slug, title, points })), ...list.labs]}
      />
    </Page>
  );
}
