import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { ask } from '@/app/_live/server';
import { EmptyState } from '@/app/_ui/empty-state';
import { Section } from '@/app/_ui/page-frame';
import { Table, Td, Th } from '@/app/_ui/table';
import { Standing } from '@/app/checkpoints/standing';
import type { ClassProps } from '../load-class';
import { Catalogue } from './catalogue';

export const metadata: Metadata = { title: 'Checkpoints' };

export default async function ClassCheckpointsPage({ params }: ClassProps): Promise<ReactNode> {
  const { id } = await params;
  const found = await ask('checkpoint:completion', { classId: id });
  if (!found.ok) return refusedPage(found, `/classes/${id}/checkpoints`);
  const { checkpoints, students, role } = found;
  const rows = checkpoints.map((checkpoint, index) => ({
    ...checkpoint,
    started: students.filter(({ completions }) => completions[index]).length,
    completed: students.filter(({ completions }) => completions[index]?.completedAt).length,
  }));
  return (
    <>
      <Catalogue classId={id} rows={rows} students={students.length} mayEdit={role === 'instructor'} />
      <Section title="Students" lead="Open an attempt to read every answer in it.">
        {students.length === 0 ? (
          <EmptyState title="No students yet">They appear here when they join the class.</EmptyState>
        ) : (
          <Table label="Completion by student">
            <thead>
              <tr>
                <Th>Student</Th>
                {checkpoints.map((checkpoint) => (
                  <Th key={checkpoint.id}>{checkpoint.title}</Th>
                ))}
              </tr>
            </thead>
            <tbody>
              {students.map(({ userId, handle, name, completions }) => (
                <tr key={userId}>
                  <th scope="row" className="px-3 py-2 text-left font-medium">
                    <bdi>{handle}</bdi> <bdi className="font-normal text-muted">{name}</bdi>
                  </th>
                  {completions.map((completion, index) => (
                    <Td key={index} className="whitespace-nowrap">
                      {completion ? (
                        <Link href={completion.path} prefetch={false} className="inline-flex items-center gap-2">
                          <Standing of={completion} /> <span className="link">Open</span>
                        </Link>
                      ) : (
                        <span className="text-muted">Not started</span>
                      )}
                    </Td>
                  ))}
                </tr>
              ))}
            </tbody>
          </Table>
        )}
      </Section>
    </>
  );
}
