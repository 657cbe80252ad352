import { useEffect } from 'react';
import { GRAMMARS } from '@/app/_ui/editor/grammars';
import type { Lobby } from '@/server/tournaments/lobby';
import { labPath } from './use-lobby';

/** The router's own prefetch would keep the page as it is before the start, without its rows. */
async function cacheScriptsOf(path: string): Promise<void> {
  const html = await (await fetch(path, { priority: 'low' })).text();
  const scripts = html.matchAll(/<script src="([^"]+)"(?![^>]*noModule)/g);
  for (const [, address] of scripts) await (await fetch(address!, { priority: 'low' })).blob();
  for (const load of Object.values(GRAMMARS)) await load();
}

/** Fetches the lab page's scripts during the wait, so that a hall doesn't download them on its clocks. */
export function useLabScripts(lobby: Lobby): void {
  const [first] = lobby.labs;
  const path = lobby.phase === 'lobby' && lobby.entrant && first ? labPath(lobby, first.slug) : null;
  useEffect(() => {
    // Whatever doesn't arrive now is fetched at the start.
    if (path) cacheScriptsOf(path).catch(() => {});
  }, [path]);
}
