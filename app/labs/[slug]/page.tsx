import type { Metadata } from 'next';
import { cookies } from 'next/headers';
import { cache, type ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { ask } from '@/app/_live/server';
import { TournamentBar } from '@/app/t/[id]/_player/tournament-bar';
import { TaskPane } from './_task/task-pane';
import { LabProvider } from './lab-context';
import { Workbench } from './workbench';

interface Props {
  params: Promise<{ slug: string }>;
  searchParams: Promise<{ tournament?: string; tab?: string }>;
}

const getLab = cache((lab: string, tournament: string | undefined) => ask('lab:get', { lab, tournament }));

export async function generateMetadata({ params, searchParams }: Props): Promise<Metadata> {
  const answer = await getLab((await params).slug, (await searchParams).tournament);
  return { title: answer.ok ? answer.lab.spec.title : 'Lab' };
}

export default async function LabPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ slug }, { tournament, tab }] = await Promise.all([params, searchParams]);
  const [answer, desk, me, lobby] = await Promise.all([
    getLab(slug, tournament),
    ask('run:current', { lab: slug, tournament }),
    ask('account:me', {}),
    tournament ? ask('tournament:get', { tournament }) : null,
  ]);
  const path = `/labs/${slug}${tournament ? `?tournament=${tournament}` : ''}`;
  if (!answer.ok) return refusedPage(answer, path);
  if (!me.ok) return refusedPage(me, path);
  if (!desk.ok && me.account) return refusedPage(desk, path);

  const { lesson, reference, ...lab } = answer.lab;
  const place = { lab: lab.slug, tournament: lab.tournament?.id ?? null };
  return (
    <LabProvider
      key={path}
      lab={lab}
      place={place}
      account={me.account}
      openSignUp={me.openSignUp}
      desk={desk.ok ? desk : null}
    >
      <div className="flex flex-col lg:grid lg:h-[calc(100dvh-3rem-1px)] lg:min-h-128 lg:grid-cols-[minmax(0,5fr)_minmax(0,7fr)] lg:grid-rows-1">
        <TaskPane lab={answer.lab} tab={tab}>
          {lobby?.ok && <TournamentBar initial={lobby} slug={lab.slug} />}
        </TaskPane>
        <Workbench preferredLanguage={(await cookies()).get('language')?.value} />
      </div>
    </LabProvider>
  );
}
