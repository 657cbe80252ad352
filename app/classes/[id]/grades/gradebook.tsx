'use client';

import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAnswer } from '@/app/_live/hooks';
import { Badge } from '@/app/_ui/badge';
import { Button, buttonClass } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import { EmptyState } from '@/app/_ui/empty-state';
import { formatPoints } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import { Section } from '@/app/_ui/page-frame';
import { matches, SearchField } from '@/app/_ui/search-field';
import { Table, Td, Th } from '@/app/_ui/table';
import type { CommandResult } from '@/server/api/commands';
import type { GradeRow } from '@/server/grades/book';
import type { Item } from '@/server/grades/items';
import { describe, idsOf, Named } from '../roster/person';
import { Excuses } from './excuses';
import { FillFile } from './fill-file';
import { GradeCell } from './grade-cell';

const NOTES = { final: '', unpublished: 'not published', withheld: 'not published', unsettled: 'still being played' };

function nameOf(row: GradeRow): string {
  return row.name || (row.handle ?? idsOf(row));
}

function ItemHeading({ item: { title, kind, maximum, state } }: { item: Item }): ReactNode {
  const scale = kind === 'checkpoint' ? '% of checks' : `out of ${formatPoints(maximum)}`;
  return (
    <Th numeric className="z-10 align-bottom">
      <span title={title} className="ml-auto block max-w-48 truncate text-sm text-ink">
        {title}
      </span>
      <span className="font-normal">{[scale, NOTES[state]].filter(Boolean).join(' · ')}</span>
    </Th>
  );
}

export function Gradebook({ classId, initial }: { classId: string; initial: CommandResult<'grades:get'> }): ReactNode {
  const [{ items, rows }, refresh, lost] = useAnswer('grades:get', { classId }, initial);
  const [search, setSearch] = useState('');
  const [excusingId, setExcusingId] = useState<string>();
  if (lost) return <Notice tone="bad">{lost}</Notice>;
  if (items.length === 0 || rows.length === 0) {
    return (
      <EmptyState title="No grades yet">
        A tournament gets its column when it opens, and a checkpoint when a student starts it.
      </EmptyState>
    );
  }
  const exportable = items.filter(({ state }) => state === 'final' || state === 'unpublished');
  const excusing = rows.find(({ id }) => id === excusingId);
  const shown = rows.filter((row) => matches(search, describe(row), row.section, row.handle ?? ''));

  return (
    <Section
      title="Grades"
      lead={`Each number leads to the work behind it.${exportable.length < items.length ? ' Pending columns are left out of exports.' : ''}`}
      actions={
        <div className="flex flex-wrap gap-2">
          <SearchField label="Search students" value={search} onChange={setSearch} className="max-sm:w-full sm:w-56" />
          <a href={`/api/classes/${classId}/grades.csv`} download className={buttonClass()}>
            <Download /> Download CSV
          </a>
          {exportable.length > 0 && <FillFile classId={classId} items={exportable} />}
        </div>
      }
    >
      <Table label="Gradebook" className="max-h-[75dvh]">
        <thead>
          <tr>
            <Th className="left-0 z-20 align-bottom">Student</Th>
            {items.map((item) => (
              <ItemHeading key={item.id} item={item} />
            ))}
            <Th className="z-10 w-full">
              <span className="sr-only">Excuse</span>
            </Th>
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr key={row.id}>
              <th scope="row" className="sticky left-0 z-[1] min-w-36 bg-surface px-3 py-1.5 text-left sm:min-w-64">
                <Named name={nameOf(row)} detail={[row.name && row.handle, row.section].filter(Boolean).join(' · ')} />
                {row.dropped && <Badge tone="gold">Dropped</Badge>}
              </th>
              {row.grades.map((grade, index) => (
                <Td key={items[index]?.id} numeric>
                  <GradeCell grade={grade} />
                </Td>
              ))}
              <Td numeric>
                <Button
                  size="sm"
                  variant="ghost"
                  aria-label={`Excuse ${nameOf(row)}`}
                  onClick={() => setExcusingId(row.id)}
                >
                  Excuse…
                </Button>
              </Td>
            </tr>
          ))}
        </tbody>
      </Table>
      {shown.length === 0 && <EmptyState title="Nobody matches">Search by name, ID, section or handle.</EmptyState>}
      <Dialog
        open={excusing !== undefined}
        onClose={() => setExcusingId(undefined)}
        title={`Excuse ${excusing && nameOf(excusing)}`}
      >
        {excusing && <Excuses {...{ classId, items, refresh }} row={excusing} />}
      </Dialog>
    </Section>
  );
}
