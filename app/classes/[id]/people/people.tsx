'use client';

import { useState, type ReactNode } from 'react';
import { useCommand } from '@/app/_live/hooks';
import { Badge } from '@/app/_ui/badge';
import { Button } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import { EmptyState } from '@/app/_ui/empty-state';
import { count } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import { Section } from '@/app/_ui/page-frame';
import { matches, SearchField } from '@/app/_ui/search-field';
import type { CommandResult } from '@/server/api/commands';
import type { Person } from '@/server/classes/classes';
import { CLASS_ROLES } from '@/server/rules/roles';
import { ROLE_NAMES } from '../../role-names';
import { useClass } from '../use-class';
import { AddStaff } from './add-staff';
import { ManagePerson } from './manage-person';

/** A removed person keeps their place in the list, so that undoing is where the removing was. */
function Row({ person, onPress }: { person: Person; onPress: (() => void) | null }): ReactNode {
  const { handle, name, role, multiplier, anonymous, removed } = person;
  const action = removed ? 'Add back' : 'Manage';
  return (
    <li className="flex min-h-12 items-center gap-3 px-4 py-2 text-sm">
      <div className="grid min-w-0 flex-1 items-center gap-x-4 sm:grid-cols-3">
        <bdi className={`truncate text-left font-medium ${removed ? 'text-muted line-through' : ''}`}>{handle}</bdi>
        <bdi className="truncate text-left text-muted">{name}</bdi>
        <span className="flex flex-wrap gap-1">
          {role !== 'student' && <Badge tone="accent">{ROLE_NAMES[role]}</Badge>}
          {multiplier !== 1 && <Badge tone="gold">{multiplier} × time</Badge>}
          {anonymous && <Badge>Anonymous</Badge>}
          {removed && <Badge tone="bad">Removed</Badge>}
        </span>
      </div>
      <div className="flex w-22 justify-end">
        {onPress && (
          <Button size="sm" aria-label={`${action} ${handle}`} onClick={onPress}>
            {action}
          </Button>
        )}
      </div>
    </li>
  );
}

export function People({
  initial,
  ownId,
}: {
  initial: CommandResult<'class:get'>;
  ownId: string | undefined;
}): ReactNode {
  const [{ id: classId, you, staff }, refresh, lost] = useClass(initial);
  const [search, setSearch] = useState('');
  const [managedId, setManagedId] = useState<string>();
  const remove = useCommand('member:remove');
  if (lost || !staff) return <Notice tone="bad">{lost ?? "You are no longer on this class's staff."}</Notice>;

  const isInstructor = you.role === 'instructor';
  const managed = staff.people.find(({ userId }) => userId === managedId);
  const present = staff.people.filter(({ removed }) => !removed);
  const students = present.filter(({ role }) => role === 'student').length;
  const shown = staff.people
    .filter(({ handle, name, role, removed }) =>
      matches(search, handle, name, role === 'student' ? '' : role, removed ? 'removed' : ''),
    )
    .sort((a, b) => CLASS_ROLES.indexOf(b.role) - CLASS_ROLES.indexOf(a.role));

  async function setRemoved(userId: string, removed: boolean): Promise<void> {
    await remove.run({ classId, userId, removed });
    await refresh();
    setManagedId(undefined);
  }

  function actionOn({ userId, role, removed }: Person): (() => void) | null {
    if (userId === ownId || (role !== 'student' && !isInstructor)) return null;
    return removed ? () => setRemoved(userId, false) : () => setManagedId(userId);
  }

  return (
    <Section
      title="People"
      lead={`${count(students, 'student')} and ${present.length - students} on the staff`}
      actions={
        <div className="flex gap-2 max-sm:w-full">
          <SearchField label="Search people" value={search} onChange={setSearch} className="flex-1 sm:w-64" />
          {isInstructor && <AddStaff classId={classId} onAdded={refresh} />}
        </div>
      }
    >
      <Notice tone="bad" className="sticky top-3 z-10">
        {remove.error}
      </Notice>
      {shown.length === 0 ? (
        <EmptyState title="Nobody matches">Search by handle or by name.</EmptyState>
      ) : (
        <ul aria-label="People" className="divide-y card">
          {shown.map((person) => (
            <Row key={person.userId} person={person} onPress={actionOn(person)} />
          ))}
        </ul>
      )}
      <Dialog open={managed !== undefined} onClose={() => setManagedId(undefined)} title={managed?.handle ?? ''}>
        {managed && (
          <ManagePerson
            {...{ classId, isInstructor, refresh }}
            current={managed}
            onDone={() => setManagedId(undefined)}
            onRemove={() => setRemoved(managed.userId, true)}
          />
        )}
      </Dialog>
    </Section>
  );
}
