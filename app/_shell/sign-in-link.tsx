'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { ButtonLink } from '../_ui/button';

/** Leads back to the page that it was pressed on. */
export function SignInLink(): ReactNode {
  const path = usePathname();
  if (path === '/sign-in') return null;
  const comeBack = path !== '/' && !path.startsWith('/welcome/');
  return (
    <ButtonLink size="sm" href={comeBack ? `/sign-in?next=${encodeURIComponent(path)}` : '/sign-in'}>
      Sign in
    </ButtonLink>
  );
}
