import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ask } from '@/app/_live/server';
import type { ClassProps } from '../load-class';
import { refusedTab } from '../refused-tab';
import { Gradebook } from './gradebook';
import { OwnGrades } from './own-grades';

export const metadata: Metadata = { title: 'Grades' };

export default async function GradesPage({ params }: ClassProps): Promise<ReactNode> {
  const { id } = await params;
  const found = await ask('grades:get', { classId: id });
  if (!found.ok) return refusedTab(id, '/grades', found);
  return found.role === 'student' ? <OwnGrades {...found} /> : <Gradebook classId={id} initial={found} />;
}
