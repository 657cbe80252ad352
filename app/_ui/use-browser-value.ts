import { useSyncExternalStore } from 'react';

const neverChanges = (): (() => void) => () => {};

/** Text that only the browser knows. The server's HTML, and the first render that must match it, use `onServer`. */
export function useBrowserValue(read: () => string, onServer: string): string {
  return useSyncExternalStore(neverChanges, read, () => onServer);
}
