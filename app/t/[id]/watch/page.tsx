import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { ask } from '@/app/_live/server';
import { Spectator } from './spectator';

// The link is the only key to this page.
export const metadata: Metadata = { title: 'Watch', robots: { index: false } };

export default async function WatchPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const watched = await ask('tournament:watch', { tournament: id });
  if (!watched.ok) return refusedPage(watched, `/t/${id}/watch`);
  return <Spectator initial={{ view: watched.show, now: watched.now }} />;
}
