import { openDatabase } from '../serve/database';
import { runUntilStopped } from '../serve/lifetime';
import { createLog } from '../serve/log';
import { startNode } from '../serve/node';
import { openSandbox } from '../serve/sandbox';
import { claimPort, serveWorkerPort } from '../serve/web';
import { readSettings } from '../settings';

export function worker(): Promise<never> {
  return runUntilStopped(async (defer) => {
    const settings = readSettings();
    if (!settings.databaseUrl)
      throw new Error('A worker needs DATABASE_URL: the PostgreSQL that it shares with the web nodes.');
    const http = process.env.PORT ? await claimPort(settings.host, settings.port) : null;
    const database = await openDatabase(settings, console.log);
    defer(database.close);
    const sandbox = await openSandbox(settings, console.log);
    defer(() => sandbox.close());
    const { arena, stop } = await startNode(database, { log: createLog(), sandbox, web: false });
    defer(stop);
    if (http) defer(serveWorkerPort(arena, http));
    console.log('Holdout is judging.');
  });
}
