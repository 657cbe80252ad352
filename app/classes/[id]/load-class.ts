import { cache } from 'react';
import { ask } from '@/app/_live/server';

export interface ClassProps {
  params: Promise<{ id: string }>;
}

/** Asked once a request, for the layout and the page inside it. */
export const loadClass = cache((classId: string) => ask('class:get', { classId }));
