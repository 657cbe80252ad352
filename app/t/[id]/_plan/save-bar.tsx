import type { ReactNode } from 'react';
import { Notice } from '@/app/_ui/notice';

/** Keeps a long form's state, its button and any refusal in view. */
export function SaveBar(props: { status: ReactNode; error: string | null; children: ReactNode }): ReactNode {
  return (
    <div data-save-bar className="sticky bottom-3 space-y-3 card px-5 py-3 shadow-lg">
      <Notice tone="bad">{props.error}</Notice>
      <div className="flex items-center justify-between gap-4">
        <p role="status" className="text-sm text-muted">
          {props.status}
        </p>
        {props.children}
      </div>
    </div>
  );
}
