import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

/** Looked up by hand, since a package need not export its package.json. */
function installedVersion(name: string): string {
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const manifest = folders.map((folder) => path.join(folder, name, 'package.json')).find(existsSync);
  if (!manifest) throw new Error(`${name} is not installed.`);
  return (JSON.parse(readFileSync(manifest, 'utf8')) as { version: string }).version;
}

/** What runs a JavaScript solution. */
export function javascriptVersions(): Record<string, string> {
  return {
    'quickjs-emscripten': installedVersion('quickjs-emscripten'),
    'ml-matrix': installedVersion('ml-matrix'),
    node: process.versions.node,
  };
}
