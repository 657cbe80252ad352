'use client';

import { Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, useRef, type ReactNode } from 'react';
import { ButtonLink } from '@/app/_ui/button';
import { EmptyState } from '@/app/_ui/empty-state';
import { Notice } from '@/app/_ui/notice';
import { Section } from '@/app/_ui/page-frame';
import type { CommandResult } from '@/server/api/commands';
import type { ClassView } from '@/server/classes/classes';
import { AnonymousSwitch } from '../anonymous-switch';
import { JoinPanel } from './join-panel';
import { TournamentRow } from './tournament-row';
import { useClass } from './use-class';

/** A student who waits here instead of in the lobby must not lose time when the race starts. */
function useRaceCall({ tournaments, staff }: ClassView): void {
  const router = useRouter();
  const awaited = useRef(new Set<string>());
  useEffect(() => {
    for (const { id, mode, phase } of staff ? [] : tournaments) {
      if (mode === 'race' && phase === 'lobby') awaited.current.add(id);
      else if (phase === 'running' && awaited.current.delete(id)) router.push(`/t/${id}`);
    }
  }, [tournaments, staff, router]);
}

function OwnPlace({ view, refresh }: { view: ClassView; refresh: () => Promise<void> }): ReactNode {
  const { name, multiplier, anonymous } = view.you;
  return (
    <section className="space-y-4 card p-5">
      <h2 className="text-lg">You in this class</h2>
      <dl className="space-y-3 text-sm">
        <div>
          <dt className="eyebrow">Name, for the staff</dt>
          <dd className="wrap-break-word">{name || 'Not given. The staff can add it.'}</dd>
        </div>
        <div>
          <dt className="eyebrow">Your time</dt>
          <dd>
            {multiplier === 1 ? 'Standard' : `${multiplier} × the standard time. Only you and the staff see this.`}
          </dd>
        </div>
      </dl>
      <div className="border-t pt-4">
        <AnonymousSwitch classId={view.id} anonymous={anonymous} onChanged={refresh} />
      </div>
    </section>
  );
}

export function Overview({ initial }: { initial: CommandResult<'class:get'> }): ReactNode {
  const [view, refresh, lost] = useClass(initial);
  const { id, you, staff, tournaments } = view;
  useRaceCall(view);
  if (lost) return <Notice tone="bad">{lost}</Notice>;
  const create = you.role === 'instructor' && (
    <ButtonLink href={`/classes/${id}/new`} variant="primary">
      <Plus /> New tournament
    </ButtonLink>
  );
  return (
    <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <Section title="Tournaments" actions={tournaments.length > 0 && create}>
        {tournaments.length === 0 ? (
          <EmptyState title="No tournaments yet" action={create}>
            {create
              ? 'Pick a lab, put the join code on the projector, and start every clock at once.'
              : 'The first one will appear here as soon as the instructor creates it.'}
          </EmptyState>
        ) : (
          <ul className="divide-y card">
            {tournaments.map((tournament) => (
              <TournamentRow key={tournament.id} tournament={tournament} you={you} />
            ))}
          </ul>
        )}
      </Section>
      {staff ? <JoinPanel classId={id} staff={staff} refresh={refresh} /> : <OwnPlace view={view} refresh={refresh} />}
    </div>
  );
}
