'use client';

import { MessageSquare } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useAnswer, usePush } from '../_live/hooks';

/** Leads to the latest submission with a comment that its author hasn't read. */
export function UnreadComments(): ReactNode {
  const [{ submissionIds }, refresh] = useAnswer('comment:unread', {}, { ok: true, submissionIds: [] });
  usePush('comments:changed', refresh);
  const { length } = submissionIds;
  return (
    <div aria-live="polite">
      {length > 0 && (
        <Link
          href={`/submissions/${submissionIds[0]}`}
          prefetch={false}
          className="flex h-8 items-center gap-1.5 rounded-lg bg-accent-soft px-2.5 text-sm font-semibold text-accent"
        >
          <MessageSquare className="size-4" />
          <span className="max-sm:sr-only">{length === 1 ? 'New comment' : `${length} new comments`}</span>
        </Link>
      )}
    </div>
  );
}
