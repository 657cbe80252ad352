'use client';

import { Maximize } from 'lucide-react';
import type { ReactNode } from 'react';
import { ThemeToggle } from '@/app/_shell/theme-toggle';
import { Button } from '@/app/_ui/button';
import { Logo } from '@/app/_ui/logo';
import type { Show } from '@/server/protocol/tournament-views';
import { Masthead } from '../_stage/masthead';
import { Scene } from '../_stage/scene';
import { useShow, type TimedShow } from '../_stage/use-show';
import { Invitation, LateInvitation, type Door } from './invitation';
import { Presenter } from './presenter';

interface ProjectorProps {
  initial: TimedShow;
  /** Given when staff are signed in, who alone may put the join code on the wall. */
  door: Door | null;
  presenting: boolean;
}

/** A change to the whole wall, for those who are looking at their own screens. */
function tintOf({ phase, frozenAt }: Show): string {
  if (phase === 'paused') return 'inset-ring-[0.6rem] inset-ring-medal';
  return phase === 'running' && frozenAt !== null ? 'bg-accent-soft' : '';
}

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function Projector({ initial, door, presenting }: ProjectorProps): ReactNode {
  const { view: show, now, trouble } = useShow(initial);
  const inLobby = show.phase === 'lobby';
  const inPlay = show.phase === 'running' || show.phase === 'paused';
  return (
    <div
      data-bare
      data-hall
      className={`flex h-dvh flex-col gap-4 overflow-clip graph-paper px-8 pt-6 pb-2 transition-colors duration-1000 ${tintOf(show)}`}
    >
      <Masthead show={show} now={now} trouble={trouble} />
      {inLobby && door && <Invitation initial={door} now={now} />}
      <Scene show={show} now={now} />
      {/* A click leaves no button focused, or the next press of Space would go to it and not to the reveal. */}
      <div
        onMouseDown={(event) => event.preventDefault()}
        className="-mt-2 flex h-9 shrink-0 items-center gap-2 text-sm text-muted"
      >
        <Logo className="size-5 shrink-0" />
        <p className="min-w-0 flex-1 leading-4 [@media(max-aspect-ratio:3/2)]:text-xs/3">
          {inLobby ? 'Holdout' : show.rule}
        </p>
        {inPlay && door && <LateInvitation initial={door} now={now} />}
        {presenting && <Presenter show={show} />}
        <ThemeToggle />
        <Button variant="ghost" size="sm" aria-label="Full screen" onClick={toggleFullScreen}>
          <Maximize />
        </Button>
      </div>
    </div>
  );
}
