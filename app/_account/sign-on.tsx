'use client';

import { Landmark } from 'lucide-react';
import { createContext, use, useState, type ReactNode } from 'react';
import { Button } from '../_ui/button';
import { Notice } from '../_ui/notice';
import { leaveForProvider } from './session';

const ProviderName = createContext<string | null>(null);

export function SignOnProvider({ name, children }: { name: string | null; children: ReactNode }): ReactNode {
  return <ProviderName value={name}>{children}</ProviderName>;
}

export function SignOnButton({ next, verb, wide }: { next: string; verb: string; wide?: boolean }): ReactNode {
  const name = use(ProviderName);
  const [state, setState] = useState({ busy: false, error: null as string | null });
  async function leave(): Promise<void> {
    setState({ busy: true, error: null });
    // Not left busy, since the Back button brings this page back as it was.
    setState({ busy: false, error: await leaveForProvider(next) });
  }
  return (
    <>
      <Button
        variant={wide ? 'primary' : 'secondary'}
        busy={state.busy}
        onClick={leave}
        className={wide ? 'w-full' : ''}
      >
        <Landmark className="shrink-0" />
        <span className="leading-tight whitespace-normal">
          {verb} {name}
        </span>
      </Button>
      <Notice tone="bad">{state.error}</Notice>
    </>
  );
}

/** Goes above a form that takes a password. Nothing, if the arena has no provider. */
export function SignOnChoice({ next }: { next: string }): ReactNode {
  if (!use(ProviderName)) return null;
  return (
    <div className="space-y-4">
      <SignOnButton next={next} verb="Continue with" wide />
      <p className="flex items-center gap-3 text-xs text-muted before:flex-1 before:border-t after:flex-1 after:border-t">
        or with a password
      </p>
    </div>
  );
}
