import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { ask } from '@/app/_live/server';
import { Projector } from './projector';

export const metadata: Metadata = { title: 'Projector', robots: { index: false } };

export default async function ProjectorPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const [watched, own] = await Promise.all([
    ask('tournament:watch', { tournament: id }),
    ask('tournament:get', { tournament: id }),
  ]);
  if (!watched.ok) return refusedPage(watched, `/t/${id}/projector`);
  const staff = own.ok && own.lobby.role !== 'student' ? own.lobby : null;
  const held = staff && (await ask('class:get', { classId: staff.classId }));
  const entry = held?.ok ? held.class.staff : null;
  return (
    <Projector
      initial={{ view: watched.show, now: watched.now }}
      door={staff && entry && { classId: staff.classId, joinCode: entry.joinCode, joining: entry.joining }}
      presenting={staff?.role === 'instructor'}
    />
  );
}
