import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { ask } from '@/app/_live/server';
import { Section } from '@/app/_ui/page-frame';
import { CheckResults } from './check-results';

export const metadata: Metadata = { title: 'Checkpoint results' };

interface Props {
  params: Promise<{ id: string; checkpoint: string }>;
}

export default async function ResultsPage({ params }: Props): Promise<ReactNode> {
  const { id, checkpoint } = await params;
  const found = await ask('checkpoint:results', { classId: id, checkpoint });
  if (!found.ok) return refusedPage(found, `/classes/${id}/checkpoints/${checkpoint}`);
  return (
    <Section
      title={found.title}
      lead="Each student counts once, by the first attempt in which they answered. Their numbers may differ from those shown."
    >
      {found.checks.map((check) => (
        <CheckResults key={check.id} check={check} />
      ))}
    </Section>
  );
}
