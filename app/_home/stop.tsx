import { Check } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { LinkPending } from '../_ui/link-pending';

interface StopProps {
  href: string;
  title: string;
  summary: string;
  badge: ReactNode;
  /** What the circle holds until it is ticked. */
  marker: ReactNode;
  /** What the tick stands for, once it has been earned. */
  done: string | false;
  children: ReactNode;
}

/** One stop on the path. The title's link covers the whole row. */
export function Stop({ href, title, summary, badge, marker, done, children }: StopProps): ReactNode {
  return (
    <li className="group relative flex gap-4 px-4 first:rounded-t-xl last:rounded-b-xl hover:bg-paper has-focus-visible:outline-2 has-focus-visible:outline-accent sm:px-5">
      <div className="flex flex-col items-center">
        <span className="h-5 w-px bg-line group-first:invisible" />
        <span
          className={`grid size-8 place-items-center rounded-full border font-display text-sm font-semibold tabular-nums ${done ? 'border-good bg-good text-on-accent' : 'border-edge/60 bg-surface'}`}
        >
          {done ? <Check role="img" aria-label={done} className="size-4" /> : marker}
        </span>
        <span className="w-px flex-1 bg-line group-last:invisible" />
      </div>
      <div className="grid min-w-0 flex-1 items-center gap-x-6 gap-y-2 border-t py-4 group-first:border-0 lg:grid-cols-[1fr_auto]">
        <div className="min-w-0">
          <h3 className="font-display text-lg font-semibold wrap-break-word">
            <Link
              href={href}
              prefetch={false}
              className="outline-none group-hover:text-accent after:absolute after:inset-0"
            >
              {title}
              <LinkPending />
            </Link>{' '}
            {badge}
          </h3>
          <p className="text-sm wrap-break-word text-muted">{summary}</p>
        </div>
        {children}
      </div>
    </li>
  );
}
