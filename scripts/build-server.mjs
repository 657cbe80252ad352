import { build } from 'esbuild';

await build({
  entryPoints: {
    holdout: 'server/cli/main.ts',
    chores: 'server/cli/chores.ts',
    'quickjs-child': 'server/sandbox/quickjs/child.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
});
