'use client';

import { useLinkStatus } from 'next/link';
import type { ReactNode } from 'react';

/** Put inside a `Link`: a bar along the top of the window while its page is on the way. Quick pages never show it. */
export function LinkPending(): ReactNode {
  if (!useLinkStatus().pending) return null;
  return <span aria-hidden className="fixed top-0 left-0 z-50 h-0.75 w-11/12 origin-left animate-creep bg-accent" />;
}
