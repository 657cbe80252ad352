'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';

export function ClassTabs({ base, tabs }: { base: string; tabs: { path: string; label: string }[] }): ReactNode {
  const here = usePathname();
  const current = tabs.findLast(({ path }) => here.startsWith(base + path));
  return (
    <nav aria-label="Class" className="-mt-4 flex flex-wrap gap-x-6 shadow-[inset_0_-1px_var(--color-line)]">
      {tabs.map((tab) => (
        <Link
          key={tab.path}
          href={base + tab.path}
          prefetch={false}
          aria-current={tab === current ? 'page' : undefined}
          className="flex h-10 shrink-0 items-center border-b-2 border-transparent text-sm font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
        >
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
