import { useEffect } from 'react';
import { isChangingAccount } from '@/app/_account/session';
import { useConnection } from '@/app/_live/hooks';

/** Has the browser ask before a reload or a close while offline, since the page couldn't be opened again. */
export function useLeaveWarning(atStake: boolean): void {
  const offline = useConnection() === 'offline';
  useEffect(() => {
    if (!offline || !atStake) return;
    const warn = (event: BeforeUnloadEvent): void => void (isChangingAccount() || event.preventDefault());
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [offline, atStake]);
}
