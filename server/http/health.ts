import type { ServerResponse } from 'node:http';
import type { Arena } from '../arena';
import { sendJson } from './api';

/** 200 once submissions can be judged: the database answers and some node has a sandbox. */
export function serveHealth(arena: Arena, response: ServerResponse): void {
  const health = { database: arena.nodes.connected(), judges: arena.nodes.judges().length };
  const ok = health.database && health.judges > 0;
  sendJson(response, ok ? 200 : 503, { ok, ...health });
}
