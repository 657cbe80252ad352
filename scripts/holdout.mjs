#!/usr/bin/env node
// The `holdout` command. In a checkout it first brings the build up to date; an installed package comes built.
import fs from 'node:fs';

const PAGE_COMMANDS = ['start', 'demo'];

process.env.NEXT_TELEMETRY_DISABLED = '1';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`holdout: Node.js 20.19 or later is needed, and this is ${process.versions.node}.`);
  process.exit(1);
}

if (fs.existsSync(new URL('build.mjs', import.meta.url))) {
  const { freshen } = await import('./freshen.mjs');
  const args = process.argv.slice(2);
  const servesPages = PAGE_COMMANDS.includes(args[0]) && !args.includes('--help') && !args.includes('-h');
  await freshen(servesPages ? ['server', 'pages'] : ['server']);
  // npm runs scripts from the package's folder, but file names on the command line are the caller's.
  if (process.env.npm_lifecycle_event === 'holdout' && process.env.npm_package_name === 'holdout') {
    process.chdir(process.env.INIT_CWD ?? '.');
    delete process.env.npm_lifecycle_event;
  }
}

// In this same process, so that signals and the exit code are the command's own.
await import('../dist/holdout.js');
