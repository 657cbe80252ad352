import Link from 'next/link';
import type { ReactNode } from 'react';
import { Logo } from '../_ui/logo';
import { NavLink } from './nav-link';
import { ThemeToggle } from './theme-toggle';

export function Header(): ReactNode {
  return (
    <header className="flex flex-wrap items-center gap-x-6 border-b bg-surface px-4 sm:px-6 print:hidden">
      <a href="#main" className="absolute -top-20 z-10 card px-3 py-1.5 text-sm font-semibold focus:top-2">
        Skip to content
      </a>
      <Link
        href="/"
        prefetch={false}
        className="flex h-12 items-center gap-2 font-display text-lg font-bold tracking-tight"
      >
        <Logo className="size-5" />
        Holdout
      </Link>
      <nav aria-label="Main" className="flex gap-1 overflow-x-auto max-sm:order-last max-sm:w-full max-sm:pb-2">
        <NavLink href="/">Labs</NavLink>
        <NavLink href="/leaderboard">Leaderboard</NavLink>
        <NavLink href="/classes">Classes</NavLink>
      </nav>
      <div className="ml-auto flex items-center gap-1">
        <ThemeToggle />
      </div>
    </header>
  );
}
