'use client';

import { useSyncExternalStore, type ReactNode } from 'react';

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

/** Put together from its parts, since the server and each browser punctuate a date in their own way. */
function wallTime(at: number, timeZone: string): string {
  const parts = new Intl.DateTimeFormat('en-US', {
    ...{ timeZone, weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' },
    ...{ hour: '2-digit', minute: '2-digit', hourCycle: 'h23' },
  }).formatToParts(at);
  const { weekday, day, month, year, hour, minute } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return `${weekday} ${day} ${month} ${year}, ${hour}:${minute}`;
}

/** A scheduled instant in the tournament's zone, and in the reader's too if their clock says something else. */
export function ZonedTime({ at, timeZone }: { at: number; timeZone: string }): ReactNode {
  const there = wallTime(at, timeZone);
  const here = wallTime(at, useOwnZone() ?? timeZone);
  return (
    <time dateTime={new Date(at).toISOString()}>
      {there} ({zoneName(timeZone)}){here !== there && <span className="text-muted">, which is {here} for you</span>}
    </time>
  );
}
