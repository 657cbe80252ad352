import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_ui/empty-state';
import { formatPoints } from '@/app/_ui/format';
import { Section } from '@/app/_ui/page-frame';
import { Table, Td, Th } from '@/app/_ui/table';
import type { Gradebook } from '@/server/grades/book';
import { GradeCell } from './grade-cell';

export function OwnGrades({ items, rows: [own] }: Gradebook): ReactNode {
  if (!own || items.length === 0)
    return <EmptyState title="No grades yet">They appear here once your instructor publishes them.</EmptyState>;
  return (
    <Section title="Your grades" lead="Each number leads to your work, and to any comments on it.">
      <Table label="Your grades" className="max-w-3xl">
        <thead>
          <tr>
            <Th>Tournament or checkpoint</Th>
            <Th numeric>Points</Th>
            <Th numeric>Out of</Th>
          </tr>
        </thead>
        <tbody>
          {items.map(({ id, title, maximum }, index) => (
            <tr key={id}>
              <Td className="font-medium wrap-anywhere">{title}</Td>
              <Td numeric>
                <GradeCell grade={own.grades[index]!} />
              </Td>
              <Td numeric>{formatPoints(maximum)}</Td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Section>
  );
}
