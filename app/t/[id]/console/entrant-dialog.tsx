import type { ReactNode } from 'react';
import { Badge } from '@/app/_ui/badge';
import { Dialog } from '@/app/_ui/dialog';
import { formatClock } from '@/app/_ui/format';
import { Stat } from '@/app/_ui/page-frame';
import type { RosterEntry } from '@/server/protocol/tournament-views';
import { ActionButton } from './actions';
import { AddTime } from './add-time';
import { Asked } from './asked';
import { useConsole } from './console-context';
import { EntrantWork } from './entrant-work';

const DRAFT_REFRESH_MS = 3_000;

/** Extra time is shown here and not in the roster, which the class may be looking at. */
function Entrant({ entrant }: { entrant: RosterEntry }): ReactNode {
  const { view, now, tournament, isInstructor } = useConsole();
  const { id: entrantId, endsAt, multiplier, addedMs } = entrant;
  const ownClock = entrant.kind === 'make-up';
  const disqualified = entrant.need === 'disqualified';
  return (
    <div className="space-y-5">
      <ul className="flex flex-wrap gap-x-5 gap-y-1 text-sm">
        {entrant.members.map(({ userId, handle, name, online }) => (
          <li key={userId} className="flex items-center gap-2">
            <bdi>{name && entrant.team ? `${handle} (${name})` : name || handle}</bdi>
            <Badge tone={online ? 'good' : 'bad'}>{online ? 'online' : 'offline'}</Badge>
          </li>
        ))}
      </ul>
      <dl className="flex flex-wrap gap-x-8 gap-y-2">
        <Stat label="Status">{entrant.need}</Stat>
        {entrant.rank !== null && <Stat label="Live rank">{entrant.rank}</Stat>}
        {endsAt !== null && <Stat label="Time left">{formatClock(endsAt - (view.pausedAt ?? now))}</Stat>}
        {multiplier !== 1 && <Stat label="Time multiplier">{multiplier}×</Stat>}
        {addedMs > 0 && <Stat label="Added">{formatClock(addedMs)}</Stat>}
      </dl>
      <Asked name="tournament:entrant" input={{ tournament, entrantId }} everyMs={DRAFT_REFRESH_MS}>
        {({ labs }) => labs.map((work) => <EntrantWork key={work.slug} work={work} />)}
      </Asked>
      <div className="flex flex-wrap items-end justify-between gap-3 border-t pt-4 empty:hidden">
        {(ownClock || (view.phase !== 'lobby' && !view.stopped)) && <AddTime entrantId={entrantId} />}
        {isInstructor && (
          <ActionButton
            variant={disqualified ? 'secondary' : 'danger'}
            order={['tournament:disqualify', { entrantId, disqualified: !disqualified }]}
          >
            {disqualified ? 'Undo the disqualification' : 'Disqualify'}
          </ActionButton>
        )}
      </div>
    </div>
  );
}

export function EntrantDialog({
  entrant,
  onClose,
}: {
  entrant: RosterEntry | undefined;
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog wide open={entrant !== undefined} onClose={onClose} title={entrant?.name ?? ''}>
      {entrant && <Entrant key={entrant.id} entrant={entrant} />}
    </Dialog>
  );
}
