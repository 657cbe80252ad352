'use client';

import { Presentation } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useConnection } from '@/app/_live/hooks';
import { Badge } from '@/app/_ui/badge';
import { ButtonLink } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/notice';
import { Page } from '@/app/_ui/page-frame';
import { Tabs } from '@/app/_ui/tabs';
import { useConsole } from './console-context';
import { Controls } from './controls';
import { Corrections } from './corrections';
import { Log } from './log';
import { Messages } from './messages';
import { Results } from './results';
import { Roster } from './roster';
import { Sidebar } from './sidebar';
import { TrueBoard } from './true-board';

export function Console(): ReactNode {
  const { view, tournament, isInstructor, refusal } = useConsole();
  const offline = useConnection() === 'offline';
  const waiting = view.messages.filter(({ answer }) => answer === null).length;
  const back = (
    <Link href={`/classes/${view.classId}`} prefetch={false} className="link">
      ← Class
    </Link>
  );
  const links = (
    <>
      {isInstructor && <ButtonLink href={`/t/${tournament}/settings`}>Settings</ButtonLink>}
      {isInstructor && view.teams && <ButtonLink href={`/t/${tournament}/teams`}>Teams</ButtonLink>}
      {view.phase !== 'lobby' && <ButtonLink href={`/t/${tournament}/similarity`}>Similarity</ButtonLink>}
      {view.settled && <ButtonLink href={`/classes/${view.classId}/grades`}>Grades</ButtonLink>}
      <ButtonLink href={`/t/${tournament}/projector`} target="_blank">
        <Presentation />
        Open the projector
      </ButtonLink>
    </>
  );
  const messages = <>Messages {waiting > 0 && <Badge tone="bad">{waiting} waiting</Badge>}</>;

  return (
    <Page title={view.title} above={back} actions={links}>
      <Notice tone="gold">{offline ? 'Offline: reconnecting. The clocks go on without this page.' : refusal}</Notice>
      <Controls />
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,1fr)_18rem]">
        <Tabs
          label="Console"
          tabs={[
            { id: 'roster', label: 'Roster', content: <Roster /> },
            { id: 'board', label: 'True board', content: <TrueBoard /> },
            { id: 'messages', label: messages, content: <Messages /> },
            ...(isInstructor || view.phase === 'published'
              ? [{ id: 'results', label: 'Results', content: <Results /> }]
              : []),
            ...(isInstructor ? [{ id: 'corrections', label: 'Corrections', content: <Corrections /> }] : []),
            { id: 'log', label: 'Log', content: <Log /> },
          ]}
        />
        <Sidebar />
      </div>
    </Page>
  );
}
