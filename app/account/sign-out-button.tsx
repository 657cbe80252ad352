'use client';

import { useState, type ReactNode } from 'react';
import { signOutAndGo } from '../_account/session';
import { Button } from '../_ui/button';
import { Notice } from '../_ui/notice';

export function SignOutButton(): ReactNode {
  const [error, setError] = useState<string | null>(null);
  return (
    <>
      <Notice tone="bad">{error}</Notice>
      <Button onClick={async () => setError(await signOutAndGo())}>Sign out</Button>
    </>
  );
}
