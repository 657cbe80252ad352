import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { ask } from '@/app/_live/server';
import { Console } from './console';
import { ConsoleProvider } from './console-context';

export const metadata: Metadata = { title: 'Console' };

export default async function ConsolePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const watched = await ask('tournament:console', { tournament: id });
  if (!watched.ok) return refusedPage(watched, `/t/${id}/console`);
  return (
    <ConsoleProvider key={id} initial={{ view: watched.console, now: watched.now }}>
      <Console />
    </ConsoleProvider>
  );
}
