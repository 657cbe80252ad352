import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { packageRoot } from '../paths';

const CHUNK = /^\/_next\/static\/chunks\/([\w~-][\w.~-]*\.(js|css))$/;

const compressed = new LRUCache<string, Buffer>({
  max: 1_000,
  fetchMethod: async (name) =>
    promisify(gzip)(await readFile(path.join(packageRoot, '.next/static/chunks', name)), { level: 9 }),
});

/**
 * Next.js compresses a script again for every browser, which for a hall is seconds of CPU just as it joins. This does
 * it once. False means that the request is Next's to answer.
 */
export async function serveAsset(request: IncomingMessage, response: ServerResponse): Promise<boolean> {
  const [, name, kind] = CHUNK.exec(request.url ?? '') ?? [];
  if (!name || request.method !== 'GET' || !request.headers['accept-encoding']?.includes('gzip')) return false;
  const body = await compressed.fetch(name).catch(() => undefined);
  if (!body) return false;
  response
    .writeHead(200, {
      'content-type': `text/${kind === 'js' ? 'javascript' : 'css'}; charset=utf-8`,
      'content-encoding': 'gzip',
      'content-length': body.length,
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'accept-encoding',
    })
    .end(body);
  return true;
}
