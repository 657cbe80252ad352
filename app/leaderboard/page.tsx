import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { LiveBoard } from '../_live/live-board';
import { refusedPage } from '../_live/refused';
import { ask } from '../_live/server';
import { ButtonLink } from '../_ui/button';
import { EmptyState } from '../_ui/empty-state';
import { LinkPending } from '../_ui/link-pending';
import { Page, Section } from '../_ui/page-frame';

export const metadata: Metadata = { title: 'Leaderboard' };

export default async function LeaderboardPage({
  searchParams,
}: {
  searchParams: Promise<{ lab?: string }>;
}): Promise<ReactNode> {
  const { lab: slug } = await searchParams;
  const [list, watched] = await Promise.all([ask('lab:list', {}), ask('board:watch', { lab: slug })]);
  if (!list.ok) return refusedPage(list, '/leaderboard');
  const labs = list.labs.filter(({ visibility }) => visibility === 'open');
  const lab = labs.find((candidate) => candidate.slug === slug);
  const play = <ButtonLink href={lab ? `/labs/${lab.slug}` : '/'}>{lab ? 'Play this lab' : 'Play a lab'}</ButtonLink>;

  return (
    <Page title="Leaderboard" lead="Each player's best run in the open arena, as it happens.">
      <div className="grid items-start gap-x-10 gap-y-5 md:grid-cols-[16rem_minmax(0,1fr)]">
        <nav aria-label="Boards" className="flex gap-0.5 max-md:overflow-x-auto md:flex-col">
          {[{ slug: undefined, title: 'Overall' }, ...labs].map((board) => (
            <Link
              key={board.slug ?? ''}
              href={board.slug ? `/leaderboard?lab=${board.slug}` : '/leaderboard'}
              prefetch={false}
              scroll={false}
              aria-current={board.slug === slug ? 'page' : undefined}
              className="shrink-0 rounded-lg px-3 py-1.5 text-sm text-muted -outline-offset-2 hover:text-ink aria-[current]:bg-accent-soft aria-[current]:font-semibold aria-[current]:text-accent"
            >
              {board.title}
              <LinkPending />
            </Link>
          ))}
        </nav>
        <Section title={lab?.title ?? (slug ? 'Unknown lab' : 'Overall')} actions={play}>
          {watched.ok ? (
            <LiveBoard key={slug} which={{ lab: slug }} initial={{ board: watched.board, you: watched.you }} />
          ) : (
            <EmptyState title="No board here">{watched.message}</EmptyState>
          )}
        </Section>
      </div>
    </Page>
  );
}
