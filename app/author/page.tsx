import { Plus } from 'lucide-react';
import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { refusedPage } from '../_live/refused';
import { ask } from '../_live/server';
import { Badge } from '../_ui/badge';
import { ButtonLink } from '../_ui/button';
import { EmptyState } from '../_ui/empty-state';
import { LocalTime } from '../_ui/local-time';
import { Page, Section } from '../_ui/page-frame';
import { OtherSources } from './other-sources';
import { VisibilityBadge } from './visibility';

export const metadata: Metadata = { title: 'My labs' };

export default async function AuthorPage(): Promise<ReactNode> {
  const own = await ask('author:labs', {});
  if (!own.ok) return refusedPage(own, '/author');
  return (
    <Page
      width="medium"
      title="My labs"
      lead="Only you can see a lab until you publish it."
      actions={
        <ButtonLink href="/author/new" variant="primary">
          <Plus /> New lab
        </ButtonLink>
      }
    >
      {own.labs.length === 0 ? (
        <EmptyState title="No labs of your own yet">
          Bring a CSV or Excel file and pick the column to predict. The split, the starter, a reference solution and a
          target are made for you.
        </EmptyState>
      ) : (
        <ul aria-label="Your labs" className="divide-y overflow-hidden card">
          {own.labs.map(({ slug, title, summary, visibility, version, savedAt, needsWork }) => (
            <li key={slug}>
              <Link
                href={`/author/edit/${slug}`}
                prefetch={false}
                className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-3 -outline-offset-2 hover:bg-sunken"
              >
                <span className="min-w-48 flex-1">
                  <span className="block font-semibold wrap-break-word">{title}</span>
                  <span className="block text-sm text-muted">
                    {summary} Version {version}, <LocalTime at={savedAt} />
                  </span>
                </span>
                {needsWork && <Badge tone="bad">Check not passed</Badge>}
                <VisibilityBadge visibility={visibility} />
              </Link>
            </li>
          ))}
        </ul>
      )}
      <Section title="Start from another lab">
        <OtherSources bundled={own.bundled} />
      </Section>
    </Page>
  );
}
