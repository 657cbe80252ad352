// Installs the package outside the checkout and plays a timed lab on it, as a script of a user's would.
// `node .ci/check-package.mjs` installs a tarball; with `git`, it installs the last commit instead.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { io } from 'socket.io-client';
import { root } from '../scripts/freshen.mjs';

const LAB = 'robust-sensor-calibration';
const PATIENCE_MS = 120_000;

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'holdout-package-'));
const project = path.join(scratch, 'a project');
const holdout = path.join(project, 'node_modules/.bin/holdout');
const env = { ...process.env, PORT: '0', HOST: '', DATABASE_URL: '', HOLDOUT_DATA_DIR: '', XDG_DATA_HOME: scratch };

function run(command, args, cwd) {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function install() {
  let source = `git+${pathToFileURL(root)}`;
  if (process.argv[2] !== 'git') {
    run('npm', ['pack', '--loglevel=warn', '--pack-destination', scratch], root);
    source = path.join(scratch, fs.readdirSync(scratch)[0]);
  }
  fs.mkdirSync(project);
  fs.writeFileSync(path.join(project, 'package.json'), '{}');
  run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source], project);
}

async function until(what, look) {
  for (const deadlineMs = Date.now() + PATIENCE_MS; Date.now() < deadlineMs; await sleep(100)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`Gave up waiting for ${what}`);
}

async function checkPages(address) {
  for (const page of ['/api/health', '/', `/labs/${LAB}`, '/leaderboard', '/api/auth/providers']) {
    const response = await fetch(address + page);
    assert.equal(response.status, 200, page);
    for (const asset of new Set((await response.text()).match(/\/_next\/static\/[^"\\]+/g))) {
      assert.equal((await fetch(address + asset)).status, 200, asset);
    }
  }
}

async function play(address) {
  const [{ token }] = JSON.parse(run(holdout, ['user', 'add', 'sample', '--json'], project));
  const socket = io(address, { auth: { token } });
  const ask = async (command, body) => {
    const answer = await socket.timeout(PATIENCE_MS).emitWithAck(command, body);
    assert.ok(answer.ok, `${command}: ${answer.message}`);
    return answer;
  };
  try {
    const { run: started } = await ask('run:start', { lab: LAB });
    assert.ok(started.remainingMs > 0);
    const runId = started.id;
    for (const [language, file] of Object.entries({ python: 'reference.py', javascript: 'reference.js' })) {
      const code = fs.readFileSync(path.join(root, 'labs', LAB, file), 'utf8');
      const { submissionId } = await ask('run:submit', { runId, key: language, language, code });
      const judged = await until(`a verdict on ${file}`, async () => {
        const { submissions } = (await ask('run:get', { runId })).run;
        return submissions.find(({ id, verdict }) => id === submissionId && verdict !== 'queued');
      });
      assert.equal(judged.verdict, 'scored', JSON.stringify(judged));
      assert.equal(judged.points, 25);
    }
    assert.equal((await ask('run:finish', { runId })).final.points, 25);
  } finally {
    socket.close();
  }
}

async function serveAndPlay() {
  const arena = spawn(holdout, ['start'], { cwd: project, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(arena, 'exit');
  let said = '';
  for (const stream of [arena.stdout, arena.stderr]) stream.on('data', (text) => (said += text));
  try {
    const address = await until('the address', () => {
      assert.equal(arena.exitCode, null, 'The arena stopped');
      return /http:\/\/(localhost|127\.0\.0\.1):\d+/.exec(said)?.[0];
    });
    await checkPages(address);
    await play(address);
  } catch (error) {
    console.error(said);
    throw error;
  } finally {
    arena.kill();
    await exited;
  }
  assert.equal(arena.exitCode, 0, said);
  assert.ok(fs.existsSync(path.join(scratch, 'holdout/postgres')), "The data is in the user's data directory");
}

try {
  install();
  await serveAndPlay();
  console.log('The installed package served its pages and scored a timed lab in both languages.');
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
