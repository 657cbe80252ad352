import Link from 'next/link';
import type { ReactNode } from 'react';
import { Notice } from '@/app/_ui/notice';
import type { LabChoice } from './lab-picker';

/** What would make a graded tournament unfair, as it is now set. */
export function GradedAdvice({ exposed, isWindow }: { exposed: LabChoice[]; isWindow: boolean }): ReactNode {
  return (
    <>
      {exposed.length > 0 && (
        <Notice tone="gold">
          Students can read the solution of {exposed.map(({ title }) => title).join(', ')}. Choose a private lab
          instead, or make one in{' '}
          <Link href="/author" target="_blank" prefetch={false} className="link">
            My labs
          </Link>
          .
        </Notice>
      )}
      {isWindow && (
        <Notice tone="gold">
          In a window, those who start early can pass the task and its rows on to those who start later. A race is
          fairer for grades.
        </Notice>
      )}
    </>
  );
}
