import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ask } from '@/app/_live/server';
import type { ClassProps } from '../load-class';
import { refusedTab } from '../refused-tab';
import { Roster } from './roster';

export const metadata: Metadata = { title: 'Roster' };

export default async function RosterPage({ params }: ClassProps): Promise<ReactNode> {
  const { id } = await params;
  const found = await ask('roster:get', { classId: id });
  return found.ok ? <Roster classId={id} initial={found} /> : refusedTab(id, '/roster', found);
}
