import Link from 'next/link';
import type { ReactNode } from 'react';
import { Badge } from '@/app/_ui/badge';
import { ButtonLink } from '@/app/_ui/button';
import { ZonedTime } from '@/app/_ui/zoned-time';
import type { ClassView } from '@/server/classes/classes';
import type { Phase } from '@/server/rules/phases';

import { PhaseBadge } from '../phase-badge';

type Listed = ClassView['tournaments'][number];

const INVITATIONS: Partial<Record<Phase, string>> = {
  lobby: 'Go to the lobby',
  running: 'Play now',
  published: 'See results',
};

function When({ phase, opensAt, endsAt, timeZone }: Listed): ReactNode {
  if (opensAt === null || endsAt === null) return 'starts when the host says so';
  const verb = phase === 'lobby' ? 'opens' : phase === 'running' || phase === 'paused' ? 'closes' : 'closed';
  return (
    <>
      {verb} <ZonedTime at={phase === 'lobby' ? opensAt : endsAt} timeZone={timeZone} />
    </>
  );
}

export function TournamentRow({
  tournament,
  you: { role, multiplier },
}: {
  tournament: Listed;
  you: ClassView['you'];
}): ReactNode {
  const { id, title, mode, graded, phase } = tournament;
  const href = role === 'student' ? `/t/${id}` : `/t/${id}/console`;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-3 px-5 py-4">
      <div className="min-w-0 flex-1 basis-64">
        <div className="flex flex-wrap items-center gap-x-2">
          <h3 className="min-w-0 font-display text-lg font-semibold wrap-break-word">
            <Link href={href} prefetch={false} className="hover:text-accent">
              {title}
            </Link>
          </h3>
          <PhaseBadge phase={phase} />
          {graded && <Badge tone="gold">Graded</Badge>}
        </div>
        <p className="text-sm text-muted">
          {mode === 'race' ? 'Race' : 'Window'} · <When {...tournament} />
          {role === 'student' &&
            multiplier > 1 &&
            ['running', 'paused', 'ended'].includes(phase) &&
            ', plus your extra time'}
        </p>
      </div>
      <div className="flex gap-1">
        {role === 'instructor' && (
          <ButtonLink href={`/t/${id}/settings`} variant="ghost" size="sm">
            Settings
          </ButtonLink>
        )}
        <ButtonLink
          href={href}
          size="sm"
          variant={role === 'student' && (phase === 'lobby' || phase === 'running') ? 'primary' : 'secondary'}
        >
          {role === 'student' ? (INVITATIONS[phase] ?? 'Open') : 'Console'}
        </ButtonLink>
      </div>
    </li>
  );
}
