import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Arena } from '../arena';
import { openPages, type PageHandler } from '../http/pages';
import { drawFirstLab, storeBundledLabs } from '../labs/store-bundled';
import type { Settings } from '../settings';
import { lockDataDir } from '../setup/lock';
import { openDatabase } from './database';
import { createLog } from './log';
import { startNode } from './node';
import { openSandbox } from './sandbox';
import { claimPort, serveWeb } from './web';

function addresses({ address, port }: AddressInfo): string[] {
  const everywhere = address === '0.0.0.0' || address === '::';
  const room = Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  const hosts = everywhere
    ? [...room.map((entry) => entry.address), '127.0.0.1']
    : [address.includes(':') ? `[${address}]` : address];
  return hosts.map((host) => `http://${host}:${port}`);
}

export interface Launched {
  arena: Arena;
  pages: PageHandler;
  /** Where it can be reached, the room's addresses first. */
  urls: string[];
  /** Until this is called, the port says that the arena is starting. */
  serve(pages: PageHandler): void;
}

/** Brings up everything that a web node needs. */
export async function launch(
  settings: Settings,
  options: { lan?: boolean; judge: boolean },
  defer: (cleanup: () => unknown) => void,
): Promise<Launched> {
  if (!settings.databaseUrl) defer(await lockDataDir(settings.dataDir));
  const http = await claimPort(options.lan ? '0.0.0.0' : settings.host, settings.port);

  const opening = options.judge ? openSandbox(settings, console.log) : Promise.resolve(null);
  opening.catch(() => undefined);
  const database = await openDatabase(settings, console.log);
  defer(database.close);
  const sandbox = await opening;
  defer(() => sandbox?.close());

  const { arena, stop } = await startNode(database, { log: createLog(), sandbox, web: true });
  defer(stop);
  const [pages] = await Promise.all([
    openPages(arena, settings.signOn),
    storeBundledLabs(arena).then(() => sandbox && drawFirstLab(arena)),
  ]);
  return {
    arena,
    pages,
    urls: addresses(http.address() as AddressInfo),
    serve: (handler) => defer(serveWeb(arena, http, handler)),
  };
}
