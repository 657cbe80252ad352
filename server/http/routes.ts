import { commands, isCommand, type CommandName } from '../api/commands';
import type { CommandSpec } from '../protocol/spec';

export interface Route {
  name: CommandName;
  params: Record<string, string>;
  upload: boolean;
}

const routes = (Object.entries(commands) as [CommandName, CommandSpec][]).flatMap(
  ([name, { route, upload = false }]) =>
    route
      ? [
          {
            name,
            upload,
            pattern: new RegExp(`^${route.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
          },
        ]
      : [],
);

/** Throws a URIError for a path that is badly escaped. */
export function findRoute(method: string, path: string): Route | undefined {
  const name = /^POST \/api\/commands\/(.+)$/.exec(`${method} ${path}`)?.[1];
  const command = name && decodeURIComponent(name);
  if (isCommand(command)) return { name: command, params: {}, upload: false };
  for (const { pattern, ...route } of routes) {
    const match = pattern.exec(`${method} ${path}`);
    if (!match) continue;
    const params = Object.entries(match.groups ?? {}).map(([key, value]) => [key, decodeURIComponent(value)]);
    return { ...route, params: Object.fromEntries(params) as Route['params'] };
  }
  return undefined;
}
