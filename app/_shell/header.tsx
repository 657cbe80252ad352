import { CircleUserRound } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Account } from '@/server/rules/roles';
import { Logo } from '../_ui/logo';
import { NavLink } from './nav-link';
import { SignInLink } from './sign-in-link';
import { ThemeToggle } from './theme-toggle';
import { UnreadComments } from './unread-comments';

export function Header({ account }: { account: Account | null }): ReactNode {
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
      <nav aria-label="Main" className="flex flex-wrap gap-x-1 max-sm:order-last max-sm:w-full max-sm:pb-2">
        <NavLink href="/">Labs</NavLink>
        <NavLink href="/leaderboard">Leaderboard</NavLink>
        <NavLink href="/classes">Classes</NavLink>
        {account && account.role !== 'student' && <NavLink href="/author">My labs</NavLink>}
        {account?.role === 'admin' && <NavLink href="/admin">Admin</NavLink>}
      </nav>
      <div className="ml-auto flex items-center gap-1">
        {account && <UnreadComments />}
        <ThemeToggle />
        {account ? (
          <NavLink href="/account">
            <CircleUserRound className="size-4" />
            <span className="sr-only">Account:</span>
            <bdi className="max-w-28 truncate">{account.handle}</bdi>
          </NavLink>
        ) : (
          <SignInLink />
        )}
      </div>
    </header>
  );
}
