import type { IncomingMessage, ServerResponse } from 'node:http';
import contentDisposition from 'content-disposition';
import readBody from 'raw-body';
import { identify } from '../accounts/identify';
import { apologise, execute } from '../api/execute';
import { requestBudget } from '../api/flood';
import { oneOffCaller } from '../api/once';
import type { Arena } from '../arena';
import { NO_SPACE } from '../cluster/capacity';
import type { Download } from '../protocol/spec';
import { LIMITS } from '../rules/limits';
import { ok, refuse, type Answer, type RefusalCode } from '../rules/refusal';
import { findRoute } from './routes';

export const STATUS_OF: Record<RefusalCode, number> = {
  'bad-input': 400,
  'sign-in': 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  closed: 409,
  limit: 429,
  busy: 429,
  unavailable: 503,
};

const MAX_JSON_BYTES = 1024 * 1024;

async function readInput(request: IncomingMessage, upload: boolean): Promise<Answer<{ body: object }>> {
  if (request.method === 'GET') return ok({ body: {} });
  const limit = upload ? LIMITS.uploadBytes : MAX_JSON_BYTES;
  try {
    const bytes = await readBody(request, { limit, length: request.headers['content-length'] ?? null });
    return ok({ body: upload ? { file: bytes } : (JSON.parse(bytes.toString() || '{}') as object) });
  } catch (error) {
    if ((error as { type?: string }).type !== 'entity.too.large')
      return refuse('bad-input', 'The body is cut short, or is not JSON.');
    return refuse('bad-input', `The ${upload ? 'file' : 'body'} is over the limit of ${limit / 1024 / 1024} MB.`);
  }
}

async function answerRequest(arena: Arena, request: IncomingMessage, url: URL): Promise<Answer> {
  const route = findRoute(request.method ?? '', url.pathname);
  if (!route) return refuse('not-found', `There is no route ${request.method} ${url.pathname}.`);
  const identity = await identify(arena, request.headers);
  if (!identity.ok) return identity;
  const { account } = identity;
  if (route.upload && !account) return refuse('sign-in', 'Sign in first.');
  if (route.upload && arena.diskFull()) return NO_SPACE;
  const allowed = requestBudget(arena, account?.id ?? `${request.socket.remoteAddress} ${request.socket.remotePort}`)();
  if (!allowed.ok) return refuse(allowed.code, allowed.message);
  const read = await readInput(request, route.upload);
  if (!read.ok) return read;
  // Stamped once the whole body is here, so that a request can't be opened before a deadline and finished after it.
  const caller = oneOffCaller(arena, account);
  return execute(arena, caller, route.name, { ...Object.fromEntries(url.searchParams), ...read.body, ...route.params });
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response
    .writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' })
    .end(JSON.stringify(body));
}

/** Serves the commands over HTTP. */
export async function serveApi(
  arena: Arena,
  request: IncomingMessage,
  response: ServerResponse,
  url: URL,
): Promise<void> {
  const answer = await answerRequest(arena, request, url).catch((error: unknown) =>
    error instanceof URIError
      ? refuse('bad-input', 'The path is badly escaped.')
      : apologise(arena, url.pathname, error),
  );
  if (!answer.ok || !('file' in answer)) return sendJson(response, answer.ok ? 200 : STATUS_OF[answer.code], answer);
  const { name, type, content } = (answer as Download).file;
  response
    .writeHead(200, {
      'content-type': type,
      'content-disposition': contentDisposition(name),
      'cache-control': 'no-store',
    })
    .end(content);
}
