'use client';

import { useEffect } from 'react';
import { onAccountChange } from '../_account/session';

/** Signing in or out in one tab reloads the others, which would otherwise go on showing the last person's work. */
export function AccountWatcher(): null {
  useEffect(() => onAccountChange(() => location.reload()), []);
  return null;
}
