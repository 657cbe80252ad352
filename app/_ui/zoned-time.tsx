'use client';

import { useSyncExternalStore, type ReactNode } from 'react';
import { formatTime } from './format';

/** The browser's time zone; null in the server's HTML. */
export function useOwnZone(): string | null {
  return useSyncExternalStore(
    () => () => {},
    () => Intl.DateTimeFormat().resolvedOptions().timeZone,
    () => null,
  );
}

export function zoneName(timeZone: string): string {
  return timeZone.replaceAll('_', ' ');
}

/** A scheduled instant in the tournament's zone, and in the reader's too if their clock says something else. */
export function ZonedTime({ at, timeZone }: { at: number; timeZone: string }): ReactNode {
  const there = formatTime(at, { timeZone, weekday: 'short' });
  const here = formatTime(at, { timeZone: useOwnZone() ?? timeZone, weekday: 'short' });
  return (
    <time dateTime={new Date(at).toISOString()}>
      {there} ({zoneName(timeZone)}){here !== there && <span className="text-muted">, which is {here} for you</span>}
    </time>
  );
}
