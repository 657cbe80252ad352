import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

/** Content that stays folded until the reader asks for it. */
export function Reveal({ title, note, children }: { title: string; note?: string; children: ReactNode }): ReactNode {
  return (
    <details className="group card">
      <summary className="flex list-none items-center gap-2 rounded-xl px-3 py-2.5 text-sm font-semibold [&::-webkit-details-marker]:hidden">
        <ChevronRight className="size-4 shrink-0 text-muted transition-transform group-open:rotate-90" />
        {title}
        {note && <span className="ml-auto text-right text-xs font-normal text-muted">{note}</span>}
      </summary>
      <div className="px-4 pt-1 pb-4">{children}</div>
    </details>
  );
}
