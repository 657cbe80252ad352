import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { apologise } from '../api/execute';
import type { Arena } from '../arena';
import { sendJson, serveApi } from '../http/api';
import { setSecurityHeaders } from '../http/headers';
import { serveHealth } from '../http/health';
import { openApiDocument } from '../http/openapi';
import type { PageHandler } from '../http/pages';
import { serveSockets } from '../realtime/sockets';

function whileStarting(_request: IncomingMessage, response: ServerResponse): void {
  response.writeHead(503, { 'content-type': 'text/plain', refresh: '1' }).end('Holdout is starting.\n');
}

/** Takes the port before anything slow is done, so that a taken one is reported at once. */
export async function claimPort(host: string, port: number): Promise<Server> {
  const http = createServer({ keepAliveTimeout: 65_000 }, whileStarting);
  await once(http.listen({ host, port, backlog: 4_096 }), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const why = cause.code === 'EADDRINUSE' ? 'is in use' : `can't be opened (${cause.code})`;
    throw new Error(`Port ${port} on ${host} ${why}. Stop what is using it, or set PORT to another.`, { cause });
  });
  return http;
}

function closer(http: Server): () => void {
  return () => {
    http.close();
    http.closeIdleConnections();
  };
}

/** A worker's port answers the health check and the metrics alone. */
export function serveWorkerPort(arena: Arena, http: Server): () => void {
  http.off('request', whileStarting).on('request', (request, response) => {
    if (request.url === '/api/health') serveHealth(arena, response);
    else if (request.url === '/api/metrics')
      void serveApi(arena, request, response, new URL(request.url, 'http://worker'));
    else response.writeHead(404).end();
  });
  return closer(http);
}

/** One port serves the sockets, the API and the pages. Returns a function that stops it. */
export function serveWeb(arena: Arena, http: Server, pages: PageHandler): () => void {
  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    setSecurityHeaders(request, response);
    const address = `http://arena${request.url}`;
    if (!request.url?.startsWith('/') || !URL.canParse(address)) return void response.writeHead(400).end();
    const url = new URL(address);
    if (url.pathname === '/api/health') return serveHealth(arena, response);
    if (url.pathname === '/api/openapi.json') return sendJson(response, 200, openApiDocument());
    if (/^\/api\/(?!auth\/)/.test(url.pathname)) return serveApi(arena, request, response, url);
    return pages(request, response);
  }

  http.off('request', whileStarting).on('request', (request, response) => {
    route(request, response).catch((error: unknown) => {
      const refusal = apologise(arena, 'a request', error);
      if (response.headersSent) response.destroy();
      else sendJson(response, 503, refusal);
    });
  });
  const closeSockets = serveSockets(arena, http);
  return () => {
    closer(http)();
    closeSockets();
  };
}
