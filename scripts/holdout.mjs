#!/usr/bin/env node
// The `holdout` command. In a checkout it first brings the build up to date; an installed package comes built.
import fs from 'node:fs';

const PAGE_COMMANDS = ['start', 'demo'];

const parent = process.ppid;
const parentIsNpmShell = /^(node scripts\/holdout\.mjs|holdout)( |$)/.test(process.env.npm_lifecycle_script ?? '');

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
}

if (parentIsNpmShell) {
  // npm passes a signal on to its shell, which dies of it without telling us.
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
  // npm runs scripts from the package's folder, but file names after `npm run holdout` are the caller's.
  if (process.env.npm_lifecycle_event === 'holdout') process.chdir(process.env.INIT_CWD ?? '.');
  delete process.env.npm_lifecycle_script;
}

// In this same process, so that signals and the exit code are the command's own.
await import('../dist/holdout.js');
