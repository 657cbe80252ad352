'use client';

import type { ReactNode } from 'react';
import { formatTime } from './format';
import { useBrowserValue } from './use-browser-value';

/** An instant in the reader's own time zone. The server doesn't know that zone, so its HTML says UTC. */
export function LocalTime({ at, seconds = false }: { at: string | number; seconds?: boolean }): ReactNode {
  const iso = new Date(at).toISOString();
  const text = useBrowserValue(
    () => formatTime(at, seconds ? { second: '2-digit' } : {}),
    `${iso.slice(0, 16).replace('T', ' ')} UTC`,
  );
  return <time dateTime={iso}>{text}</time>;
}
