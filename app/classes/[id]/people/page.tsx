import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { viewer } from '@/app/_live/server';
import { refuse } from '@/server/rules/refusal';
import { loadClass, type ClassProps } from '../load-class';
import { refusedTab } from '../refused-tab';
import { People } from './people';

export const metadata: Metadata = { title: 'People' };

export default async function PeoplePage({ params }: ClassProps): Promise<ReactNode> {
  const { id } = await params;
  const [found, account] = await Promise.all([loadClass(id), viewer()]);
  if (!found.ok) return refusedPage(found, `/classes/${id}/people`);
  if (!found.class.staff)
    return refusedTab(id, '/people', refuse('forbidden', "Only the class's staff see its people."));
  return <People initial={found} ownId={account?.id} />;
}
