'use client';

import { useRouter } from 'next/navigation';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { useAnswer, usePush } from '@/app/_live/hooks';
import type { CommandResult } from '@/server/api/commands';
import type { RunView } from '@/server/protocol/runs';
import type { Place } from '@/server/protocol/spec';
import type { Account } from '@/server/rules/roles';
import type { Desk } from '@/server/runs/desk';
import type { LabView } from '@/server/runs/lab-view';
import { withNews, type News, type ShownSubmission } from './_run/news';

/** The lesson and the reference are rendered on the server, so the browser isn't sent their source as well. */
export type ShownLab = Omit<LabView, 'lesson' | 'reference'>;

interface Visit {
  lab: ShownLab;
  place: Place;
  account: Account | null;
  openSignUp: boolean;
}

export interface LabState extends Visit {
  /** Null for a visitor who isn't signed in. */
  desk: Desk | null;
  /** The latest run, which may be over. */
  run: RunView | null;
  /** Its submissions, with verdicts that were pushed a moment ago. */
  submissions: ShownSubmission[];
  refresh: () => Promise<void>;
  /** Notes a receipt before the run has been fetched again. */
  hear: (news: News) => void;
}

const LabContext = createContext<LabState | null>(null);

/** Everything on the lab page reads the lab and the player's run from here. */
export function useLab(): LabState {
  const state = use(LabContext);
  if (!state) throw new Error('useLab needs a LabProvider above it');
  return state;
}

const WAITING_POLL_MS = 5_000;

function PlayerProvider({
  visit,
  initial,
  children,
}: {
  visit: Visit;
  initial: CommandResult<'run:current'>;
  children: ReactNode;
}): ReactNode {
  const { lab, place } = visit;
  const router = useRouter();
  const [desk, refresh] = useAnswer('run:current', place, initial);
  const { run } = desk;
  const [news, setNews] = useState<News[]>([]);
  const hear = (item: News): void => setNews((heard) => [...heard, item]);

  usePush('submission:running', (push) => hear({ ...push, running: true }));
  usePush('submission:judged', ({ runId, submissionId, ...feedback }) => {
    hear({ runId, submissionId, feedback });
    if (runId === run?.id) void refresh();
  });
  usePush('run:changed', (push) => push.lab === place.lab && refresh());
  usePush('tournament:changed', (push) => push.tournament === place.tournament && refresh());

  // Time running out, and a tournament opening on schedule, happen without a push.
  useEffect(() => {
    const waiting = desk.run ? desk.run.phase === 'over' && !desk.run.settled : Boolean(place.tournament);
    const delayMs = desk.run?.phase === 'running' ? desk.run.remainingMs + 50 : waiting ? WAITING_POLL_MS : null;
    if (delayMs === null) return;
    const timer = setInterval(refresh, Math.max(delayMs, 250));
    return () => clearInterval(timer);
  }, [desk, place.tournament, refresh]);

  // Rows appear when a tournament's run starts, solutions when it is published, and a lab may be corrected.
  useEffect(() => {
    if (desk.edition !== lab.edition) router.refresh();
  }, [desk, lab.edition, router]);

  return (
    <LabContext value={{ ...visit, desk, run, submissions: withNews(run, news), refresh, hear }}>{children}</LabContext>
  );
}

const NOT_PLAYING = { desk: null, run: null, submissions: [], refresh: async () => {}, hear: () => {} };

export function LabProvider({
  desk,
  children,
  ...visit
}: Visit & { desk: CommandResult<'run:current'> | null; children: ReactNode }): ReactNode {
  if (!desk) return <LabContext value={{ ...visit, ...NOT_PLAYING }}>{children}</LabContext>;
  return (
    <PlayerProvider visit={visit} initial={desk}>
      {children}
    </PlayerProvider>
  );
}
