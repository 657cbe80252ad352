import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { ask } from '@/app/_live/server';
import { ButtonLink } from '@/app/_ui/button';
import { EmptyState } from '@/app/_ui/empty-state';
import { Page, Section } from '@/app/_ui/page-frame';
import { targetOf } from '../_stage/marks';
import { LabDebrief } from './lab-debrief';

export const metadata: Metadata = { title: 'Debrief' };

export default async function DebriefPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const answer = await ask('tournament:debrief', { tournament: id });
  if (!answer.ok) return refusedPage(answer, `/t/${id}/debrief`);
  const { title, labs, outcomes, you } = answer.debrief;
  const back = (
    <Link href={`/t/${id}`} prefetch={false} className="link">
      ← {title}
    </Link>
  );
  return (
    <Page
      title="Debrief"
      above={back}
      lead="Live rows gave feedback during the run, and final rows decided the points. A score that is much worse on the final rows was fitted to the live ones, or was lucky on them."
    >
      {labs.map((lab) => {
        const outcome = outcomes.find(({ slug }) => slug === lab.slug);
        const walkthrough = (
          <ButtonLink href={`/labs/${lab.slug}?tournament=${id}&tab=lesson`}>Read the walkthrough</ButtonLink>
        );
        return (
          <Section key={lab.slug} title={lab.title} lead={`Target: ${targetOf(lab)}`} actions={walkthrough}>
            {outcome?.entrants.length ? (
              <LabDebrief lab={lab} outcome={outcome} you={you} />
            ) : (
              <EmptyState title={lab.voided ? 'This lab was voided' : 'Nobody had a score on this lab'} />
            )}
          </Section>
        );
      })}
    </Page>
  );
}
