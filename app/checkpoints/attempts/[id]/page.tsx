import type { Metadata } from 'next';
import Link from 'next/link';
import { cache, type ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { ask } from '@/app/_live/server';
import { Page } from '@/app/_ui/page-frame';
import { Player } from './player';
import { Transcript } from './transcript';

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ check?: string }>;
}

const loadAttempt = cache((attempt: string) => ask('checkpoint:attempt', { attempt }));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const found = await loadAttempt((await params).id);
  return { title: found.ok ? found.attempt.title : 'Checkpoint' };
}

export default async function AttemptPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ id }, { check }] = await Promise.all([params, searchParams]);
  const [found, list] = await Promise.all([loadAttempt(id), ask('lab:list', {})]);
  if (!found.ok) return refusedPage(found, `/checkpoints/attempts/${id}`);
  const { attempt, student } = found;
  if (student !== null) return <Transcript attempt={attempt} student={student} />;
  const labs = list.ok ? list.labs.map(({ slug, title }) => ({ slug, title })) : [];
  return (
    <Page
      above={
        <>
          <Link href="/#path" prefetch={false} className="link">
            ← The learning path
          </Link>{' '}
          · Attempt {attempt.number}
        </>
      }
      title={attempt.title}
    >
      <Player key={attempt.id} initial={attempt} startAt={check} labs={labs} />
    </Page>
  );
}
