import type { ReactNode } from 'react';
import { Badge, GoldBadge } from '@/app/_ui/badge';
import { ButtonLink } from '@/app/_ui/button';
import { Clock } from '@/app/_ui/clock';
import { count, formatScore } from '@/app/_ui/format';
import { Section } from '@/app/_ui/page-frame';
import type { TournamentLabView } from '@/server/protocol/tournament-views';
import { METRICS } from '@/server/rules/metrics';
import type { Lobby, OwnLab } from '@/server/tournaments/lobby';
import { isPlayable, labPath } from './use-lobby';

interface RowProps {
  lobby: Lobby;
  lab: TournamentLabView;
  own: OwnLab;
}

function Scores({ lab, own: { live, final, points, phase } }: Omit<RowProps, 'lobby'>): ReactNode {
  const { label } = METRICS[lab.metric];
  if (!live && points === null) return phase === 'over' && <p className="text-sm text-muted">Nothing was scored.</p>;
  return (
    <p className="text-sm tabular-nums">
      <span className="font-semibold">{count(points ?? live?.points ?? 0, 'point')}</span>
      {points === null && ', provisional'}
      {live && ` · live ${label} ${formatScore(live.score)}`}
      {final && ` · final ${label} ${formatScore(final.score)}`} {(final ?? live)?.gold && <GoldBadge />}
    </p>
  );
}

function Row({ lobby, lab, own }: RowProps): ReactNode {
  const { label, higherIsBetter } = METRICS[lab.metric];
  const playable = isPlayable(own);
  const waiting = own.phase === 'not started';
  // In a race, and near a window's close, the time on offer shrinks before Start is pressed.
  const shrinking = playable && lobby.now + own.remainingMs >= (lobby.entrant?.closesAt ?? Infinity);
  const timed = lobby.entrant && own.phase !== 'over' && own.remainingMs > 0 && !lab.voided;
  const sharedClock = lobby.mode === 'race' && lobby.entrant?.kind === 'player';
  const action = playable
    ? waiting
      ? 'Open lab'
      : 'Continue'
    : lobby.phase === 'published'
      ? 'Review'
      : waiting && lobby.entrant
        ? null
        : 'View';
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-5 py-4">
      <div className="min-w-0 flex-1 basis-56">
        <div className="flex flex-wrap items-center gap-x-2">
          <h3 className="min-w-0 font-display text-lg font-semibold wrap-break-word">{lab.title}</h3>
          {lab.voided && <Badge tone="bad">Withdrawn</Badge>}
          {own.phase === 'running' && <Badge tone="accent">{sharedClock ? 'Begun' : 'Clock running'}</Badge>}
          {own.phase === 'paused' && <Badge tone="gold">Paused</Badge>}
          {own.phase === 'over' && <Badge>Finished</Badge>}
        </div>
        <p className="text-sm text-muted">
          Target {label} {higherIsBetter ? '≥' : '≤'} {formatScore(lab.target)} for {count(lab.points, 'point')}
        </p>
        <Scores lab={lab} own={own} />
      </div>
      {timed && !sharedClock && (
        <Clock
          label={`Your time for ${lab.title}`}
          remainingMs={own.remainingMs}
          running={own.phase === 'running' || shrinking}
          className="text-xl"
        />
      )}
      {action && (
        <ButtonLink href={labPath(lobby, lab.slug)} variant={playable ? 'primary' : 'secondary'}>
          {action}
          <span className="sr-only">: {lab.title}</span>
        </ButtonLink>
      )}
    </li>
  );
}

export function LabList({ lobby }: { lobby: Lobby }): ReactNode {
  return (
    <Section title={lobby.labs.length === 1 ? 'The lab' : 'The labs'}>
      <ul className="divide-y card">
        {lobby.labs.map((lab, index) => {
          const own = lobby.ownLabs[index];
          return own && <Row key={lab.slug} {...{ lobby, lab, own }} />;
        })}
      </ul>
    </Section>
  );
}
