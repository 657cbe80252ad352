import { useEffect, useEffectEvent, useState } from 'react';
import { send } from '@/app/_live/socket';
import { useLab } from '../lab-context';

/** Set while a visitor who pressed Start signs in. It is not in the address, where a link could start someone's clock. */
const WISH = 'start-after-sign-in';

export interface Starter {
  start: () => Promise<void>;
  busy: boolean;
  error: string | null;
  /** A visitor has pressed Start and must sign in first. */
  signingIn: boolean;
  cancel: () => void;
}

export function useStart(onStarted: () => void): Starter {
  const { lab, place, desk, refresh } = useLab();
  const [state, setState] = useState({ busy: false, error: null as string | null, signingIn: false });

  async function start(): Promise<void> {
    setState({ busy: desk !== null, error: null, signingIn: !desk });
    if (!desk) return sessionStorage.setItem(WISH, place.lab);
    const answer = await send('run:start', place);
    await refresh();
    setState({ busy: false, error: answer.ok ? null : answer.message, signingIn: false });
    if (answer.ok) onStarted();
  }

  function cancel(): void {
    sessionStorage.removeItem(WISH);
    setState({ busy: false, error: null, signingIn: false });
  }

  const signedIn = desk !== null;
  const raceIsOn = lab.tournament?.mode === 'race' && desk?.run === null && desk.next.refusal === null;
  const startUnasked = useEffectEvent(start);
  useEffect(() => {
    const wished = signedIn && !place.tournament && sessionStorage.getItem(WISH) === place.lab;
    if (!wished && !raceIsOn) return;
    const timer = setTimeout(() => {
      sessionStorage.removeItem(WISH);
      void startUnasked();
    });
    return () => clearTimeout(timer);
  }, [signedIn, raceIsOn, place.lab, place.tournament]);
  // Leaving the page without signing in withdraws the wish. Signing in reloads it, which runs no clean-up.
  useEffect(() => (signedIn ? undefined : () => sessionStorage.removeItem(WISH)), [signedIn]);

  return { start, cancel, ...state };
}
