import { ChevronRight } from 'lucide-react';
import type { Metadata } from 'next';
import Link from 'next/link';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { refusedPage } from '../_live/refused';
import { ask, viewer } from '../_live/server';
import { EmptyState } from '../_ui/empty-state';
import { count } from '../_ui/format';
import { Page } from '../_ui/page-frame';
import { CodeForm } from '../join/code-form';
import { CreateClass } from './create-class';
import { ROLE_NAMES } from './role-names';

export const metadata: Metadata = { title: 'Classes' };

export default async function ClassesPage(): Promise<ReactNode> {
  const [account, list] = await Promise.all([viewer(), ask('class:list', {})]);
  if (!account) redirect('/join');
  if (!list.ok) return refusedPage(list, '/classes');
  const teaches = account.role !== 'student';
  return (
    <Page title="Your classes">
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem]">
        {list.classes.length === 0 ? (
          <EmptyState title="No classes yet">
            {teaches
              ? 'Create one to get a join code for your students. A tournament is then a few clicks away.'
              : 'Your instructor has a join code for you. To teach a class yourself, ask an admin to make you an instructor.'}
          </EmptyState>
        ) : (
          <ul className="divide-y overflow-hidden card">
            {list.classes.map(({ id, name, role, students }) => (
              <li key={id}>
                <Link
                  href={`/classes/${id}`}
                  prefetch={false}
                  className="group flex items-center gap-4 px-5 py-4 -outline-offset-2 hover:bg-paper"
                >
                  <span className="min-w-0 flex-1">
                    <span className="block font-display text-lg font-semibold wrap-break-word group-hover:text-accent">
                      {name}
                    </span>
                    <span className="text-sm text-muted">
                      {ROLE_NAMES[role]} · {count(students, 'student')}
                    </span>
                  </span>
                  <ChevronRight className="size-4 text-muted" />
                </Link>
              </li>
            ))}
          </ul>
        )}
        <div className="space-y-6">
          {teaches && <CreateClass />}
          <section className="space-y-3 card p-5">
            <h2 className="text-lg">Join a class</h2>
            <CodeForm />
          </section>
        </div>
      </div>
    </Page>
  );
}
