import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { ask } from '@/app/_live/server';
import { Section } from '@/app/_ui/page-frame';
import { refuse } from '@/server/rules/refusal';
import { loadClass, type ClassProps } from '../load-class';
import { refusedTab } from '../refused-tab';
import { CreateTournament } from './create-tournament';

export const metadata: Metadata = { title: 'New tournament' };

export default async function NewTournamentPage({ params }: ClassProps): Promise<ReactNode> {
  const { id } = await params;
  const [found, list] = await Promise.all([loadClass(id), ask('lab:list', {})]);
  if (!found.ok) return refusedPage(found, `/classes/${id}/new`);
  if (!list.ok) return refusedPage(list, `/classes/${id}/new`);
  if (found.class.you.role !== 'instructor')
    return refusedTab(id, '/new', refuse('forbidden', "Only the class's instructors create tournaments."));
  return (
    <Section title="New tournament" lead="Choose a lab and you are ready. Everything can be changed until it starts.">
      <CreateTournament classId={id} labs={list.labs} />
    </Section>
  );
}
