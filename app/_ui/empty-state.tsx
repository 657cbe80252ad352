import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';

/** Says why there is nothing here, and offers the next step. */
export function EmptyState(props: { title: string; action?: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col items-center gap-1.5 rounded-xl border border-dashed border-edge/60 px-6 py-10 text-center">
      <p className="font-display text-lg font-semibold">{props.title}</p>
      {props.children && <div className="max-w-md text-sm text-muted">{props.children}</div>}
      {props.action && <div className="mt-3">{props.action}</div>}
    </div>
  );
}

export function Loading({ children = 'Loading…' }: { children?: ReactNode }): ReactNode {
  return (
    <p role="status" className="flex items-center justify-center gap-2 py-10 text-sm text-muted">
      <LoaderCircle className="size-4 animate-spin" />
      {children}
    </p>
  );
}
