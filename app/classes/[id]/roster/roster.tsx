'use client';

import { useState, type ReactNode } from 'react';
import { useAnswer, useCommand } from '@/app/_live/hooks';
import { Badge } from '@/app/_ui/badge';
import { Button } from '@/app/_ui/button';
import { ConfirmDialog } from '@/app/_ui/dialog';
import { EmptyState } from '@/app/_ui/empty-state';
import { count } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import { Section } from '@/app/_ui/page-frame';
import { matches, SearchField } from '@/app/_ui/search-field';
import type { CommandResult } from '@/server/api/commands';
import type { RosterRow } from '@/server/grades/roster/links';
import { ImportRoster } from './import-roster';
import { describe, idsOf, Named } from './person';
import { Unlinked } from './unlinked';

const LINKED_BY = { student: 'claimed it', email: 'matched by verified address', staff: 'linked by staff' };

function Row({ entry, onUndo }: { entry: RosterRow; onUndo: () => void }): ReactNode {
  const { name, section, account, dropped } = entry;
  const how = account?.name === null ? 'no longer a student here' : account?.linkedBy && LINKED_BY[account.linkedBy];
  return (
    <li className="flex min-h-14 items-center gap-3 px-4 py-2 text-sm">
      <div className="grid min-w-0 flex-1 items-center gap-x-4 gap-y-1 sm:grid-cols-2">
        <div>
          <Named name={name} detail={[idsOf(entry), section].filter(Boolean).join(' · ')} />
        </div>
        <div className="flex items-center gap-3">
          <div className="min-w-0">
            {account ? (
              <Named name={account.handle} detail={[account.name, how].filter(Boolean).join(' · ')} />
            ) : (
              <Badge>Not claimed</Badge>
            )}
          </div>
          {dropped && <Badge tone="gold">Dropped</Badge>}
        </div>
      </div>
      <div className="flex w-22 justify-end">
        {account && (
          <Button size="sm" aria-label={`Undo link of ${account.handle}`} onClick={onUndo}>
            Undo link
          </Button>
        )}
      </div>
    </li>
  );
}

export function Roster({ classId, initial }: { classId: string; initial: CommandResult<'roster:get'> }): ReactNode {
  const [roster, refresh, lost] = useAnswer('roster:get', { classId }, initial);
  const [search, setSearch] = useState('');
  const [undoing, setUndoing] = useState<RosterRow | null>(null);
  const unlink = useCommand('roster:unlink');
  if (lost) return <Notice tone="bad">{lost}</Notice>;

  const current = roster.entries.filter(({ dropped }) => !dropped);
  const shown = [...current, ...roster.entries.filter(({ dropped, account }) => dropped && account)].filter((entry) =>
    matches(search, describe(entry), entry.section, entry.account?.handle ?? 'not claimed'),
  );

  async function undo(): Promise<void> {
    if (!undoing || !(await unlink.run({ classId, entryId: undoing.id }))) return;
    await refresh();
    setUndoing(null);
  }

  return (
    <>
      {current.length > 0 && <Unlinked {...{ classId, roster, refresh }} />}
      <Section
        title="Roster"
        lead={
          current.length > 0 &&
          `${current.filter(({ account }) => account).length} of ${count(current.length, 'entry', 'entries')} claimed. Only staff see this list.`
        }
        actions={
          <div className="flex gap-2 max-sm:w-full">
            {current.length > 0 && (
              <SearchField label="Search the roster" value={search} onChange={setSearch} className="flex-1 sm:w-64" />
            )}
            {roster.role === 'instructor' && <ImportRoster classId={classId} onImported={refresh} />}
          </div>
        }
      >
        {current.length === 0 ? (
          <EmptyState title="No roster yet">
            An instructor imports the gradebook export of Canvas, Moodle, Blackboard or Google Classroom, or a plain
            list. Students then claim their entries as they join, and grades go back to the right rows.
          </EmptyState>
        ) : shown.length === 0 ? (
          <EmptyState title="Nobody matches">Search by name, ID, section or handle.</EmptyState>
        ) : (
          <ul aria-label="Roster" className="divide-y card">
            {shown.map((entry) => (
              <Row key={entry.id} entry={entry} onUndo={() => setUndoing(entry)} />
            ))}
          </ul>
        )}
      </Section>
      <ConfirmDialog
        open={undoing !== null}
        onClose={() => setUndoing(null)}
        title="Undo this link?"
        confirm="Undo the link"
        busy={unlink.busy}
        onConfirm={undo}
      >
        <p className="wrap-anywhere">
          <bdi>{undoing?.account?.handle}</bdi> keeps their work, and can&apos;t claim{' '}
          <bdi>{undoing && (undoing.name || idsOf(undoing))}</bdi> again unless you link them.
        </p>
        <Notice tone="bad">{unlink.error}</Notice>
      </ConfirmDialog>
    </>
  );
}
