import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { ask } from '@/app/_live/server';
import { Page } from '@/app/_ui/page-frame';
import { atLeast, type ClassRole } from '@/server/rules/roles';
import { ClaimEntry } from '../claim-entry';
import { ClassTabs } from './class-tabs';
import { loadClass, type ClassProps } from './load-class';
import { RenameClass } from './rename-class';

/** The class's pages, and the least role that is offered each. A page here starts at `Section`. */
const TABS: { path: string; label: string; role: ClassRole }[] = [
  { path: '', label: 'Tournaments', role: 'student' },
  { path: '/checkpoints', label: 'Checkpoints', role: 'assistant' },
  { path: '/grades', label: 'Grades', role: 'student' },
  { path: '/people', label: 'People', role: 'assistant' },
  { path: '/roster', label: 'Roster', role: 'assistant' },
  { path: '/log', label: 'Staff log', role: 'assistant' },
];

export async function generateMetadata({ params }: ClassProps): Promise<Metadata> {
  const found = await loadClass((await params).id);
  const name = found.ok ? found.class.name : 'Class';
  return { title: { default: name, template: `%s · ${name} · Holdout` } };
}

export default async function ClassLayout({
  params,
  children,
}: ClassProps & { children: ReactNode }): Promise<ReactNode> {
  const found = await loadClass((await params).id);
  // The page is refused as well, and knows its own address to come back to.
  if (!found.ok) return children;
  const { id, name, you } = found.class;
  const mine = you.role === 'student' ? await ask('roster:mine', { classId: id }) : null;
  const tabs = TABS.filter(({ role }) => atLeast(you.role, role));
  return (
    <Page
      above={
        <Link href="/classes" prefetch={false} className="link">
          ← Your classes
        </Link>
      }
      title={name}
      actions={you.role === 'instructor' && <RenameClass classId={id} name={name} />}
    >
      <ClassTabs base={`/classes/${id}`} tabs={tabs} />
      {mine?.ok && <ClaimEntry classId={id} initial={mine} />}
      {children}
    </Page>
  );
}
