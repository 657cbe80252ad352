import { useBrowserValue } from './use-browser-value';

/** The address that this browser reached the arena at. Empty in the server's HTML, which a proxy may have renamed. */
export function useOrigin(): string {
  return useBrowserValue(() => location.origin, '');
}

/** Whether an address means "this computer", and so leads nowhere on anyone else's. */
export function isLoopback(origin: string): boolean {
  return /^https?:\/\/((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?$/.test(origin);
}
