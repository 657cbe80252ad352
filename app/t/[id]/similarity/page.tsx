import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { ask } from '@/app/_live/server';
import { ButtonLink } from '@/app/_ui/button';
import { EmptyState } from '@/app/_ui/empty-state';
import { count } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import { Page } from '@/app/_ui/page-frame';
import { Pairs } from './pairs';

export const metadata: Metadata = { title: 'Similarity' };

export default async function SimilarityPage(props: {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ lab?: string }>;
}): Promise<ReactNode> {
  const [{ id }, { lab }] = await Promise.all([props.params, props.searchParams]);
  const report = await ask('similarity:report', { tournament: id, lab });
  if (!report.ok) return refusedPage(report, `/t/${id}/similarity`);
  return (
    <Page
      title="Similarity"
      above={
        <Link href={`/t/${id}/console`} prefetch={false} className="link">
          ← {report.title}
        </Link>
      }
      lead={`Compared: the counting submissions of ${count(report.compared, 'entrant')}. Names, comments, layout, the starter and what most of the class wrote are ignored.`}
    >
      <Notice tone="accent">
        This report penalises nobody, and students don&apos;t see it. Short programs are often alike by chance or from
        the same lecture: read the code, and talk to both people before you conclude anything.
      </Notice>
      {report.labs.length > 1 && (
        <nav aria-label="Labs" className="flex flex-wrap gap-2">
          {report.labs.map(({ slug, title }) => (
            <ButtonLink
              key={slug}
              href={`?lab=${slug}`}
              size="sm"
              variant={slug === report.lab ? 'primary' : 'secondary'}
              aria-current={slug === report.lab ? 'page' : undefined}
            >
              {title}
            </ButtonLink>
          ))}
        </nav>
      )}
      {report.pairs.length > 0 ? (
        <Pairs key={report.lab} report={report} />
      ) : (
        <EmptyState title="No pair stands out">No two entrants share much code that is their own.</EmptyState>
      )}
    </Page>
  );
}
