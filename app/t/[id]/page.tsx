import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { ask } from '@/app/_live/server';
import { PlayerPage } from './_player/player-page';

interface Props {
  params: Promise<{ id: string }>;
}

const getLobby = cache((tournament: string) => ask('tournament:get', { tournament }));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const found = await getLobby((await params).id);
  return { title: found.ok ? found.lobby.title : 'Tournament' };
}

export default async function TournamentPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const found = await getLobby(id);
  if (found.ok) return <PlayerPage key={id} initial={found} />;
  if (found.code === 'sign-in' || found.code === 'forbidden') redirect(`/t/${id}/watch`);
  return refusedPage(found, `/t/${id}`);
}
