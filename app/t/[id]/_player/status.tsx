import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_ui/button';
import { Clock } from '@/app/_ui/clock';
import { count, formatPoints } from '@/app/_ui/format';
import { ZonedTime } from '@/app/_ui/zoned-time';
import type { Lobby } from '@/server/tournaments/lobby';
import { isPlayable } from './use-lobby';

const DAY_MS = 86_400_000;

function result({ labs, ownLabs }: Lobby): string {
  if (ownLabs.every(({ phase }) => phase === 'not started')) return "You didn't play";
  const earned = ownLabs.reduce((sum, { points }) => sum + (points ?? 0), 0);
  const possible = labs.reduce((sum, { voided, points }) => sum + (voided ? 0 : points), 0);
  return `You earned ${formatPoints(earned)} of ${count(possible, 'point')}`;
}

/** Where things stand for this one person, whose clock may outlast the tournament's. */
function inWords(lobby: Lobby): [headline: string, detail: ReactNode] {
  const { entrant, ownLabs, phase, mode } = lobby;
  if (!entrant && lobby.role !== 'student')
    return [
      'You are on the staff',
      'This is the page that students see. To play it as they do, rehearse from the console.',
    ];
  if (!entrant) return ['You joined after this tournament', 'Ask the staff if you need a make-up run.'];
  if (entrant.disqualified) return ['You have been disqualified', 'Talk to the staff, who can undo it.'];
  if (entrant.kind === 'rehearsal')
    return ['You are rehearsing', 'You play on a clock of your own, and appear in no results.'];
  if (ownLabs.some((lab) => lab.phase === 'running'))
    return ['Your clock is running', "It doesn't stop while you are on this page."];
  if (entrant.kind === 'make-up' && ownLabs.some(isPlayable))
    return ['You have a make-up run', 'Open a lab when you are ready. You play on a clock of your own.'];
  if (phase === 'published') return [result(lobby), 'The results are final, and the walkthroughs are open.'];
  if (phase === 'revealing')
    return ['The results are being revealed', 'Live scores turn into final ones, from the bottom of the top ten.'];
  if (phase === 'lobby' && mode === 'race')
    return [
      "You're in. Waiting for the host to start",
      'Keep this page open: it takes you into the lab when the clocks start.',
    ];
  if (phase === 'lobby')
    return [
      "The window hasn't opened yet",
      <>
        It opens on <ZonedTime at={lobby.opensAt ?? lobby.now} timeZone={lobby.timeZone} />. You then choose when to
        start each lab.
      </>,
    ];
  if (ownLabs.some(isPlayable))
    return mode === 'race'
      ? ['The race is on', 'Your clock has been running since the host started it.']
      : ['The window is open', "Each lab's clock starts when you press Start, and can't be stopped."];
  if (phase === 'paused' || ownLabs.some((lab) => lab.phase === 'paused'))
    return ['The host has paused every clock', 'You lose no time.'];
  return ['Waiting for the results', 'Final scores stay sealed until the host publishes them.'];
}

function Countdown({ lobby }: { lobby: Lobby }): ReactNode {
  const { now, opensAt, phase, mode, entrant, ownLabs } = lobby;
  if (entrant?.kind !== 'player' || entrant.disqualified) return null;
  const open = ownLabs.find((lab) => isPlayable(lab) || lab.phase === 'paused');
  const [label, remainingMs, running]: [string, number | undefined, boolean] =
    mode === 'race'
      ? phase === 'lobby'
        ? ['Your time', ownLabs[0]?.remainingMs, false]
        : ['Time left', open?.remainingMs, open?.phase !== 'paused']
      : phase === 'lobby'
        ? ['Opens in', (opensAt ?? now) - now, true]
        : ['Closes in', open && open.phase !== 'paused' ? (entrant.closesAt ?? now) - now : undefined, true];
  if (remainingMs === undefined || (running && remainingMs > DAY_MS)) return null;
  return (
    <div className="sm:text-right">
      <p aria-hidden className="eyebrow">
        {label}
      </p>
      <Clock label={label} remainingMs={remainingMs} running={running} className="text-3xl" />
    </div>
  );
}

export function Status({ lobby }: { lobby: Lobby }): ReactNode {
  const [headline, detail] = inWords(lobby);
  const { tournament, role, phase } = lobby;
  return (
    <div className="flex flex-wrap items-center gap-x-8 gap-y-4 card graph-paper p-5 shadow-sm sm:p-6">
      <div role="status" className="min-w-0 flex-1 basis-72">
        <p className="font-display text-xl font-semibold sm:text-2xl">{headline}</p>
        <p className="text-muted">{detail}</p>
      </div>
      <Countdown lobby={lobby} />
      {phase === 'published' && (
        <ButtonLink href={`/t/${tournament}/debrief`} variant="primary">
          See the debrief
        </ButtonLink>
      )}
      {role !== 'student' && (
        <ButtonLink
          href={`/t/${tournament}/console`}
          variant={lobby.entrant || phase === 'published' ? 'secondary' : 'primary'}
        >
          Open the console
        </ButtonLink>
      )}
    </div>
  );
}
