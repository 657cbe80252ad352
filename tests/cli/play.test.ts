import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { packageRoot } from '@/server/paths';
import { startArena, type TestArena } from '../support/arena';
import { refusedWith } from '../support/command';
import { lineLab, off } from '../support/labs';
import { hostTournament } from '../support/tournament';

const CLI = path.join(packageRoot, 'dist/holdout.js');
const PASSWORD = 'correct horse';

let t: TestArena;
beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab());
});
afterAll(() => t.stop());

/** A player's computer: an empty home, and no way to a database. */
function computer(settings: Record<string, string> = {}) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'holdout-player-'));
  onTestFinished(() => fs.rmSync(home, { recursive: true, force: true }));
  const env = { NODE_ENV: 'test' as const, PATH: process.env.PATH, HOME: home, ...settings };
  const run = (line: string, piped = '') =>
    new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
      execFile(process.execPath, [CLI, ...line.split(' ')], { cwd: home, env }, (error, stdout, stderr) =>
        resolve({ status: Number(error?.code ?? 0), stdout, stderr }),
      ).stdin!.end(piped);
    });
  async function json(line: string, piped?: string) {
    const { status, stdout, stderr } = await run(`${line} --json`, piped);
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  }
  const read = (name: string) => fs.readFileSync(path.join(home, name), 'utf8');
  const write = (name: string, content: string) => fs.writeFileSync(path.join(home, name), content);
  return { env, run, json, read, write };
}

test('a run is played wholly from the command line', async () => {
  const { run, json, read, write } = computer();
  const handle = await t.withPassword(PASSWORD);
  expect(await run('pull line')).toMatchObject(refusedWith('holdout login'));
  const { file } = await json(`login ${t.url}/labs/line --handle ${handle}`, `${PASSWORD}\n`);
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  expect(fs.readFileSync(file, 'utf8')).not.toContain(PASSWORD);

  await json('pull line');
  expect(read('line/solution.js')).toBe(off(10));
  expect(read('line/brief.md')).toContain('The brief.');
  expect(read('line/train.csv').trim().split('\r\n')).toHaveLength(21);
  expect(await run('finish line')).toMatchObject(refusedWith('no run'));

  const first = await run('submit line/solution.py');
  expect(first.stderr).toMatch(/^Started your run: \d+ min \d+ s left/);
  expect(first.stdout).toMatch(/Verdict: scored\nLive MSE 100 \(target 4\): 0 of 10 points\n.* 29\. .* s left/);
  write('line/solution.js', 'function predict( {');
  expect(await json('submit line/solution.js')).toMatchObject({ verdict: 'error', started: false, score: null });
  write('line/solution.js', off(0.5));
  expect((await json('pull line')).files).toContainEqual({ name: 'solution.js', outcome: 'kept' });
  expect(await json('submit line/solution.js')).toMatchObject({ verdict: 'scored', score: 0.25, points: 10 });
  expect((await run('finish line')).stdout).toContain('Final MSE 0.25 (target 4): 10 of 10 points, gold');
});

test('in a tournament, pull starts no clock unasked, and the final score waits for the host', async () => {
  const { students, staff, tournament, settleAfter } = await hostTournament(t, {}, 1);
  const { run, json, write } = computer({ HOLDOUT_URL: t.url, HOLDOUT_TOKEN: students[0].token });
  await staff('tournament:start');
  await json('pull line');
  expect(await run(`pull line --tournament ${tournament}`)).toMatchObject(refusedWith('--start'));
  expect(await run(`pull line --tournament ${tournament} --start --out line`)).toMatchObject(refusedWith('another'));
  expect((await students[0].must('run:current', { lab: 'line', tournament })).run).toBeNull();

  const { dir } = await json(`pull line --tournament ${t.url}/t/${tournament} --start`);
  write(`${dir}/solution.js`, off(2));
  expect(await json(`submit ${dir}/solution.js`)).toMatchObject({ score: 4, started: false });
  expect(await json(`finish ${dir}`)).toMatchObject({ live: { score: 4 }, final: null, published: false });
  expect(await run(`submit ${dir}/solution.js`)).toMatchObject(refusedWith('has ended'));
  await settleAfter(11 * 60_000);
  await staff('tournament:publish');
  expect(await json(`finish ${dir}`)).toMatchObject({ final: { score: 1 }, published: true });
});

test('a submission whose receipts are lost counts once', async () => {
  const keys: string[] = [];
  const flaky = createServer(async (request, response) => {
    const [body, headers] = [await text(request), { authorization: request.headers.authorization! }];
    const answer = await (await fetch(t.url + request.url, { method: 'POST', headers, body })).text();
    const sends = request.url!.endsWith('run:submit') ? keys.push(JSON.parse(body).key) : 0;
    if (sends === 1) response.destroy();
    else response.writeHead(sends === 2 ? 502 : 200).end(sends === 2 ? 'Bad Gateway' : answer);
  }).listen(0, '127.0.0.1');
  await once(flaky, 'listening');
  onTestFinished(() => void flaky.close());
  const url = `http://127.0.0.1:${(flaky.address() as AddressInfo).port}`;
  const { json, write } = computer({ HOLDOUT_URL: url, HOLDOUT_TOKEN: (await t.player()).token });
  write('mine.js', off(1));
  expect(await json('submit mine.js --lab line')).toMatchObject({ score: 1, submissionsLeft: 29 });
  expect(keys).toEqual(Array(3).fill(keys[0]));
});

test('a saved token goes to no other arena, and a wrong one is not saved', async () => {
  const { run, json, env } = computer();
  expect(await run(`login ${t.url} --token`, 'holdout_wrong')).toMatchObject(refusedWith('unknown'));
  expect(await run('pull line')).toMatchObject(refusedWith('Sign in first'));
  await json(`login ${t.url} --token`, (await t.player()).token);
  Object.assign(env, { HOLDOUT_URL: t.url.replace('127.0.0.1', 'localhost') });
  expect(await run('pull line')).toMatchObject(refusedWith('Sign in first'));
});

test('logging out revokes the token and leaves none on the computer', async () => {
  const { run, json } = computer();
  const { token } = await t.player();
  const { file } = await json(`login ${t.url} --token`, token);
  expect(await json('logout')).toEqual({ url: t.url });
  expect(fs.existsSync(file)).toBe(false);
  expect(await run(`login ${t.url} --token`, token)).toMatchObject(refusedWith('revoked'));
  expect(await json('logout')).toEqual({ url: null });
});

test('guessing a password for a token is slowed', async () => {
  const [guesser, handle] = [await t.connect(), await t.withPassword(PASSWORD)];
  const guess = async () => (await guesser.send('token:sign-in', { handle, password: 'wrong', label: 'x' })).code;
  const codes = [];
  while (codes.length < 30 && codes.at(-1) !== 'limit') codes.push(await guess());
  expect([codes[0], codes.at(-1)]).toEqual(['sign-in', 'limit']);
});

test.runIf(process.platform === 'linux')('a password typed at a terminal is not shown', async () => {
  const handle = await t.withPassword(PASSWORD);
  const terminal = spawn('script', ['-qec', `'${process.execPath}' '${CLI}' login ${t.url}`, '/dev/null'], {
    env: computer().env,
  });
  let shown = '';
  terminal.stdout.on('data', (chunk) => (shown += chunk));
  for (const [prompt, typed] of [
    ['Handle:', handle],
    ['Password:', PASSWORD],
  ]) {
    await expect.poll(() => shown).toContain(prompt);
    terminal.stdin.write(`${typed}\r`);
  }
  await once(terminal, 'close');
  expect(shown).toContain(`as ${handle}`);
  expect(shown).not.toContain(PASSWORD);
});
