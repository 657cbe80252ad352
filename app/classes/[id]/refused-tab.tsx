import type { ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { Notice } from '@/app/_ui/notice';
import type { Refusal } from '@/server/rules/refusal';
import { loadClass } from './load-class';

/** `refusedPage` for a page of a class. A member who lacks the role is still inside the class's frame. */
export async function refusedTab(classId: string, path: string, refusal: Refusal): Promise<ReactNode> {
  const found = await loadClass(classId);
  return found.ok ? (
    <div data-refused>
      <Notice>{refusal.message}</Notice>
    </div>
  ) : (
    refusedPage(found, `/classes/${classId}${path}`)
  );
}
