import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ask } from '@/app/_live/server';
import { EmptyState } from '@/app/_ui/empty-state';
import { LocalTime } from '@/app/_ui/local-time';
import { Section } from '@/app/_ui/page-frame';
import type { ClassProps } from '../load-class';
import { refusedTab } from '../refused-tab';

export const metadata: Metadata = { title: 'Staff log' };

export default async function LogPage({ params }: ClassProps): Promise<ReactNode> {
  const { id } = await params;
  const found = await ask('class:log', { classId: id });
  if (!found.ok) return refusedTab(id, '/log', found);
  return (
    <Section title="Staff log" lead="The latest 500 things that the staff have done here, the newest first.">
      {found.log.length === 0 ? (
        <EmptyState title="Nothing yet">Changes to people, clocks and results are recorded here.</EmptyState>
      ) : (
        <ol className="divide-y card text-sm">
          {found.log.map(({ id, at, actor, action, subjects, tournament }) => (
            <li key={id} className="grid gap-x-4 px-4 py-2.5 sm:grid-cols-[11rem_minmax(0,1fr)_fit-content(14rem)]">
              <span className="text-muted">
                <LocalTime at={at} />
              </span>
              <span className="wrap-anywhere">
                <bdi className="font-semibold">{actor ?? 'Someone'}</bdi> {action}{' '}
                <bdi className="font-semibold">{subjects.join(', ')}</bdi>
              </span>
              <span className="truncate text-muted">{tournament}</span>
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}
