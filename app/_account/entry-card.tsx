import type { ReactNode } from 'react';
import { Logo } from '../_ui/logo';

/** The frame of a page that is one short form. */
export function EntryCard({
  title,
  lead,
  children,
}: {
  title: string;
  lead?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex-1 graph-paper px-4 py-10 sm:py-16">
      <div className="mx-auto max-w-sm space-y-5 card p-6 shadow-sm">
        <Logo className="size-8" />
        <div className="space-y-1">
          <h1 className="text-2xl">{title}</h1>
          {lead && <p className="text-sm text-muted">{lead}</p>}
        </div>
        {children}
      </div>
    </div>
  );
}
