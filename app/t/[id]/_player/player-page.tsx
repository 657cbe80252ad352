'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { useConnection, usePush } from '@/app/_live/hooks';
import { LiveBoard } from '@/app/_live/live-board';
import { Badge } from '@/app/_ui/badge';
import { ButtonLink } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/notice';
import { Page, Section } from '@/app/_ui/page-frame';
import { AnonymousSwitch } from '@/app/classes/anonymous-switch';
import { ClaimEntry } from '@/app/classes/claim-entry';
import { PhaseBadge } from '@/app/classes/phase-badge';
import type { CommandResult } from '@/server/api/commands';
import type { Lobby } from '@/server/tournaments/lobby';
import { LabList } from './lab-list';
import { Messages } from './messages';
import { NewMessages } from './new-messages';
import { Rules } from './rules';
import { Status } from './status';
import { useLabScripts } from './use-lab-scripts';
import { isPlayable, labPath, useLobby } from './use-lobby';
import { WarmUp } from './warm-up';

/** Takes a racer into the lab at the start, or on arriving late. One who has come back from a lab is left here. */
function useStartingGun(lobby: Lobby): void {
  const router = useRouter();
  const [awaiting] = useState(lobby.ownLabs.every(({ phase }) => phase === 'not started'));
  const first = lobby.mode === 'race' && lobby.entrant?.kind === 'player' && lobby.ownLabs.find(isPlayable);
  const path = awaiting && first ? labPath(lobby, first.slug) : null;
  useEffect(() => {
    if (path) router.replace(path);
  }, [path, router]);
}

function Entry({ lobby, refresh }: { lobby: Lobby; refresh: () => Promise<void> }): ReactNode {
  const { entrant, rules, phase } = lobby;
  if (entrant?.kind !== 'player') return null;
  const { name, publicName, teammates } = entrant;
  return (
    <section className="space-y-3 card p-5">
      <div>
        <h2 className="eyebrow">{entrant.team ? 'Your team' : 'On the board as'}</h2>
        <p className="font-display text-xl font-semibold wrap-break-word">
          <bdi>{entrant.team ? name : publicName}</bdi>
        </p>
        {rules.teams && (
          <p className="text-sm wrap-break-word text-muted">
            {teammates.length > 0
              ? `With ${teammates.join(', ')}`
              : phase === 'lobby'
                ? 'You play alone, unless the host gives you teammates.'
                : 'You play alone.'}
          </p>
        )}
      </div>
      {!entrant.team && <AnonymousSwitch classId={lobby.classId} anonymous={lobby.anonymous} onChanged={refresh} />}
    </section>
  );
}

function Standings({ lobby: { tournament, phase, frozenAt } }: { lobby: Lobby }): ReactNode {
  return (
    <Section
      title={phase === 'published' ? 'Final board' : 'Board'}
      actions={
        <ButtonLink href={`/t/${tournament}/watch`} variant="ghost" size="sm">
          Spectators&apos; view
        </ButtonLink>
      }
    >
      {frozenAt !== null && phase !== 'revealing' && (
        <Notice tone="accent">The board is frozen until the reveal. Everything submitted in time still counts.</Notice>
      )}
      <LiveBoard which={{ tournament }} />
    </Section>
  );
}

export function PlayerPage({ initial }: { initial: CommandResult<'tournament:get'> }): ReactNode {
  const [lobby, refresh, lost] = useLobby(initial, true);
  const offline = useConnection() === 'offline';
  const { tournament, entrant, phase } = lobby;
  usePush('submission:judged', refresh);
  useStartingGun(lobby);
  useLabScripts(lobby);
  const beforePlay =
    lobby.ownLabs.every((lab) => lab.phase === 'not started') && (phase === 'lobby' || lobby.ownLabs.some(isPlayable));
  return (
    <Page
      above={
        <Link href={`/classes/${lobby.classId}`} prefetch={false} className="link">
          ← {lobby.className}
        </Link>
      }
      title={lobby.title}
      actions={
        <>
          {offline && <Badge tone="gold">Offline: reconnecting</Badge>}
          {lobby.rules.graded && <Badge tone="gold">Graded</Badge>}
          <PhaseBadge phase={phase} />
        </>
      }
    >
      {lost ? (
        <Notice tone="bad">{lost}</Notice>
      ) : (
        <>
          <Status lobby={lobby} />
          <ClaimEntry classId={lobby.classId} />
          <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,1fr)_22rem] lg:grid-rows-[auto_1fr]">
            <div className="space-y-8">
              {phase !== 'lobby' && <LabList lobby={lobby} />}
              {entrant && beforePlay && (
                <WarmUp tournament={tournament} warmedUp={entrant.warmedUp} onTried={refresh} />
              )}
              {phase === 'lobby' ? <LabList lobby={lobby} /> : <Standings lobby={lobby} />}
            </div>
            <div className="space-y-6 lg:row-span-2">
              <Entry lobby={lobby} refresh={refresh} />
              <section className="space-y-3 card p-5">
                <h2 className="text-lg">Messages</h2>
                <Messages lobby={lobby} onAsked={refresh} />
              </section>
            </div>
            <Rules lobby={lobby} />
          </div>
          <NewMessages lobby={lobby} />
        </>
      )}
    </Page>
  );
}
