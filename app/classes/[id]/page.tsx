import type { ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { loadClass, type ClassProps } from './load-class';
import { Overview } from './overview';

export default async function ClassPage({ params }: ClassProps): Promise<ReactNode> {
  const { id } = await params;
  const found = await loadClass(id);
  return found.ok ? <Overview initial={found} /> : refusedPage(found, `/classes/${id}`);
}
