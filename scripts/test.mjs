// `npm test [-- FILE…]`. Each runner's global set-up builds, and provides PostgreSQL, Python and Chromium.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { freshen, root } from './freshen.mjs';

const args = process.argv.slice(2);
const hasSpecs = fs.existsSync(path.join(root, 'tests/e2e'));
const onlyBrowser = args.some((arg) => /e2e|\.spec\.ts/.test(arg));
const runners = [
  ...(onlyBrowser ? [] : [['node_modules/vitest/vitest.mjs', 'run']]),
  ...(onlyBrowser || (args.length === 0 && hasSpecs) ? [['node_modules/@playwright/test/cli.js', 'test']] : []),
];

await freshen(args.length === 0 ? ['server', 'pages'] : ['server'], { devPackages: true });
for (const runner of runners) {
  const env = { ...process.env, NODE_ENV: 'test', NEXT_TELEMETRY_DISABLED: '1' };
  const { status } = spawnSync(process.execPath, [...runner, ...args], { cwd: root, stdio: 'inherit', env });
  if (status !== 0) process.exitCode = 1;
}
