// Installs and builds whatever is out of date. It runs on a fresh clone, so it imports no package.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { withLock } from '../server/setup/file-lock.mjs';

export const root = path.dirname(path.dirname(fileURLToPath(import.meta.url)));

const BUILDS = {
  server: {
    doing: 'Building the server',
    inputs: ['server', 'db', 'scripts/build-server.mjs', 'package.json', 'package-lock.json'],
    stamp: 'dist/.sources',
    args: ['scripts/build-server.mjs'],
  },
  pages: {
    doing: 'Building the pages, which can take a minute',
    inputs: [
      ...['app', 'public', 'server/protocol', 'server/rules'],
      ...['next.config.mjs', 'postcss.config.mjs', 'package-lock.json'],
    ],
    stamp: '.next/.sources',
    args: ['node_modules/next/dist/bin/next', 'build'],
  },
};

function read(file) {
  const full = path.join(root, file);
  return fs.existsSync(full) ? fs.readFileSync(full, 'utf8') : undefined;
}

/** By content, since a checkout or a copy changes dates without changing anything. */
function fingerprint(inputs) {
  const hash = createHash('sha256');
  const add = (file) => {
    const full = path.join(root, file);
    const stats = fs.statSync(full, { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${file}\0${stats.size}\0`).update(fs.readFileSync(full));
    if (!stats?.isDirectory()) return;
    for (const name of fs.readdirSync(full).sort()) {
      if (!name.startsWith('.') && name !== '__pycache__') add(`${file}/${name}`);
    }
  };
  inputs.forEach(add);
  return hash.digest('hex');
}

function isStale({ inputs, stamp }) {
  return read(stamp) !== fingerprint(inputs);
}

/** Compares the lock file with npm's record of what it installed, which it writes last. */
function lacksPackages(withDev) {
  const installed = JSON.parse(read('node_modules/.package-lock.json') ?? '{}').packages ?? {};
  return Object.entries(JSON.parse(read('package-lock.json')).packages).some(
    ([place, { version, dev, optional, devOptional }]) =>
      place && !optional && (withDev || !(dev || devOptional)) && installed[place]?.version !== version,
  );
}

/** Standard output stays the command's own, and a step's chatter is shown only if it fails. */
function step(doing, command, args, options) {
  console.error(`${doing}…`);
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd: root,
    stdio: ['ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' },
    ...options,
  });
  if (status === 0) return;
  console.error(error?.message ?? stdout + stderr);
  throw new Error(`\`${path.basename(command)} ${args.join(' ')}\` failed, for the reason above.`);
}

function installPackages() {
  // An npm that is running us passes its own options on, so those that would spoil the install are overruled.
  const overruled = ['--include=dev', '--include=optional', '--global=false', '--dry-run=false', '--loglevel=warn'];
  const args = ['install', '--no-save', '--ignore-scripts', '--no-audit', '--no-fund', ...overruled];
  step('Installing packages, which can take a minute', 'npm', args, { shell: process.platform === 'win32' });
}

function build({ doing, inputs, stamp, args }) {
  // Taken first, so that an edit made during the build still counts as new.
  const sources = fingerprint(inputs);
  fs.rmSync(path.join(root, stamp), { force: true });
  step(doing, process.execPath, args);
  fs.writeFileSync(path.join(root, stamp), sources);
}

/**
 * Brings the named builds up to date, or ends the process with the reason.
 * @param {(keyof typeof BUILDS)[]} names
 * @param {{ devPackages?: boolean }} [options] Whether the caller needs the development packages itself.
 */
export async function freshen(names, { devPackages = false } = {}) {
  const staleBuilds = () => names.map((name) => BUILDS[name]).filter(isStale);
  try {
    if (staleBuilds().length === 0 && !lacksPackages(devPackages)) return;
    await withLock(path.join(root, '.tools', 'build.lock'), () => {
      const stale = staleBuilds();
      if (lacksPackages(devPackages || stale.length > 0)) installPackages();
      stale.forEach(build);
    });
  } catch (error) {
    console.error(`holdout: ${error.message}`);
    process.exit(1);
  }
}
