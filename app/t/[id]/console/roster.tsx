import { memo, useState, type ReactNode } from 'react';
import { Badge, type Tone } from '@/app/_ui/badge';
import { EmptyState } from '@/app/_ui/empty-state';
import { SelectField } from '@/app/_ui/field';
import { formatPoints, formatScore } from '@/app/_ui/format';
import { matches, SearchField } from '@/app/_ui/search-field';
import { Table, Td, Th } from '@/app/_ui/table';
import { NEEDS, type RosterEntry } from '@/server/protocol/tournament-views';
import { METRICS } from '@/server/rules/metrics';
import { useConsole } from './console-context';
import { EntrantDialog } from './entrant-dialog';
import { MakeUp } from './make-up';

const LOBBY_STATES = ['offline', 'not warmed up', 'ready', 'disqualified'] as const;
type Status = (typeof NEEDS | typeof LOBBY_STATES)[number];

const TONES: Partial<Record<Status, Tone>> = {
  offline: 'bad',
  'only errors': 'bad',
  'not started': 'gold',
  'not warmed up': 'gold',
  improving: 'accent',
  'target met': 'good',
  ready: 'good',
};

function lobbyState({ need, members }: RosterEntry): Status {
  if (need === 'offline' || need === 'disqualified') return need;
  return members.every(({ warmedUp }) => warmedUp) ? 'ready' : 'not warmed up';
}

interface RowProps extends Pick<RosterEntry, 'id' | 'name' | 'kind' | 'submissions' | 'points'> {
  people: string;
  status: Status;
  /** Undefined where there is no such column. */
  score: number | null | undefined;
  inLobby: boolean;
  onOpen: (id: string) => void;
}

/** Plain values only, so that an update of 300 entrants draws just the rows that changed. */
const Row = memo(function Row(row: RowProps): ReactNode {
  return (
    <tr className="hover:bg-paper">
      <Td className="w-full max-w-0 min-w-36">
        <div className="flex items-baseline gap-2">
          <button
            type="button"
            onClick={() => row.onOpen(row.id)}
            className="max-w-full shrink-0 truncate py-0.5 link font-medium"
          >
            <bdi>{row.name}</bdi>
          </button>
          {row.kind === 'make-up' && <Badge>make-up</Badge>}
          <bdi className="truncate text-muted">{row.people}</bdi>
        </div>
      </Td>
      <Td className="min-w-32">
        <Badge tone={TONES[row.status]}>{row.status}</Badge>
      </Td>
      {!row.inLobby && (
        <>
          <Td numeric>{row.submissions}</Td>
          {row.score !== undefined && <Td numeric>{formatScore(row.score)}</Td>}
          <Td numeric>{row.points === null ? '–' : formatPoints(row.points)}</Td>
        </>
      )}
    </tr>
  );
});

export function Roster(): ReactNode {
  const { view, isInstructor } = useConsole();
  const [search, setSearch] = useState('');
  const [only, setOnly] = useState('');
  const [openId, setOpenId] = useState<string>();
  const [held, setHeld] = useState<{ pointer?: string[]; keyboard?: string[] }>({});

  const inLobby = view.phase === 'lobby';
  const statuses: readonly Status[] = inLobby ? LOBBY_STATES : NEEDS;
  const statusOf = (entry: RosterEntry): Status => (inLobby ? lobbyState(entry) : entry.need);
  const filter = statuses.find((status) => status === only);
  const found = view.roster.filter(({ name, members }) =>
    matches(search, name, ...members.flatMap((member) => [member.handle, member.name])),
  );
  const sorted = statuses
    .filter((status) => !filter || status === filter)
    .flatMap((status) => found.filter((entry) => statusOf(entry) === status))
    .map(({ id }) => id);
  // While someone is aiming at a row, rows change in place and newcomers go last.
  const heldOrder = held.pointer ?? held.keyboard;
  const order = [...new Set([...(heldOrder ?? []), ...sorted])];
  const entries = new Map(view.roster.map((entry) => [entry.id, entry]));

  return (
    <div className="space-y-3">
      <div onChange={() => setHeld({})} className="flex flex-wrap gap-2">
        <div className="min-w-44 flex-1">
          <SearchField label="Find by handle or name" value={search} onChange={setSearch} />
        </div>
        <SelectField
          label="Show"
          hideLabel
          value={filter ?? ''}
          onChange={({ target }) => setOnly(target.value)}
          className="w-44"
        >
          <option value="">Everyone ({view.roster.length})</option>
          {statuses.map((status) => (
            <option key={status} value={status}>
              {status} ({view.roster.filter((entry) => statusOf(entry) === status).length})
            </option>
          ))}
        </SelectField>
        {isInstructor && !inLobby && <MakeUp />}
      </div>
      <p className="text-xs text-muted">
        {heldOrder ? 'The order is held while you are in the list.' : 'Those who most need help come first.'}
      </p>
      <div
        onPointerMove={() => held.pointer || setHeld({ ...held, pointer: order })}
        onPointerLeave={() => setHeld({ keyboard: held.keyboard })}
        onFocus={({ target }) => target.matches(':focus-visible') && setHeld({ ...held, keyboard: order })}
        onBlur={({ currentTarget, relatedTarget }) =>
          currentTarget.contains(relatedTarget) || setHeld({ pointer: held.pointer })
        }
      >
        {order.length === 0 ? (
          <EmptyState title={view.roster.length === 0 ? 'Nobody has joined yet' : 'Nobody matches'}>
            {view.roster.length === 0 && 'Open the projector: it shows the join code.'}
          </EmptyState>
        ) : (
          <Table label="Roster" className="max-h-[75dvh] [overflow-anchor:none] [&_td]:py-1.5">
            <thead>
              <tr>
                <Th>Entrant</Th>
                <Th>Status</Th>
                {!inLobby && <Th numeric>Submissions</Th>}
                {!inLobby && view.metric && <Th numeric>Live {METRICS[view.metric].label}</Th>}
                {!inLobby && <Th numeric>Live points</Th>}
              </tr>
            </thead>
            <tbody>
              {order
                .flatMap((id) => entries.get(id) ?? [])
                .map((entry) => (
                  <Row
                    key={entry.id}
                    {...{ id: entry.id, name: entry.name, kind: entry.kind, inLobby }}
                    {...{ submissions: entry.submissions, points: entry.points, status: statusOf(entry) }}
                    people={entry.members.map(({ handle, name }) => (entry.team ? handle : name)).join(', ')}
                    score={view.metric ? entry.score : undefined}
                    onOpen={setOpenId}
                  />
                ))}
            </tbody>
          </Table>
        )}
      </div>
      <EntrantDialog entrant={entries.get(openId ?? '')} onClose={() => setOpenId(undefined)} />
    </div>
  );
}
