import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { adminLink } from '../accounts/sign-up';
import { openPages } from '../http/pages';
import { drawFirstLab, storeBundledLabs } from '../labs/store-bundled';
import { openDatabase } from '../serve/database';
import { runUntilStopped } from '../serve/lifetime';
import { createLog } from '../serve/log';
import { startNode } from '../serve/node';
import { openSandbox } from '../serve/sandbox';
import { claimPort, serveWeb } from '../serve/web';
import { readSettings } from '../settings';
import { lockDataDir } from '../setup/lock';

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

export function start(options: { lan?: boolean; judge: boolean }): Promise<never> {
  return runUntilStopped(async (defer) => {
    const settings = readSettings();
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
    const link = await adminLink(arena.db, arena.now());
    defer(serveWeb(arena, http, pages));

    const urls = addresses(http.address() as AddressInfo);
    if (link) console.log(`\nCreate the admin account (this link works once): ${urls[0]}${link}`);
    console.log(`\nHoldout is running at ${urls.join(' and ')}`);
  });
}
