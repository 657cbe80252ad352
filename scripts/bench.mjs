// `npm run bench [-- ARGUMENT…]`
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { freshen, root } from './freshen.mjs';

await freshen(['server', 'pages'], { devPackages: true });
const { build } = await import('esbuild');

// Outside what ships, and one folder below the package, where server/paths.ts expects every bundle.
const outfile = path.join(root, '.tools', 'bench.mjs');
await build({
  entryPoints: [path.join(root, 'bench/main.ts')],
  outfile,
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});
await import(pathToFileURL(outfile).href);
