'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { LinkPending } from '../_ui/link-pending';

export function NavLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const path = usePathname();
  const current = path === href || path.startsWith(href === '/' ? '/labs/' : `${href}/`);
  return (
    <Link
      href={href}
      prefetch={false}
      aria-current={current ? 'page' : undefined}
      className="flex h-8 shrink-0 items-center gap-1.5 rounded-lg px-2.5 text-sm font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink"
    >
      {children}
      <LinkPending />
    </Link>
  );
}
