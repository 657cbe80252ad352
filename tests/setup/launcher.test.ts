import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchDir } from './scratch';

/** A checkout with the real scripts around a one-line server. */
function tinyCheckout() {
  const root = scratchDir();
  const write = (file: string, text: string) => fs.writeFileSync(path.join(root, file), text);
  for (const file of ['scripts', 'server/setup/file-lock.mjs']) {
    fs.cpSync(file, path.join(root, file), { recursive: true });
  }
  write('package.json', '{"name": "holdout", "type": "module", "scripts": {"holdout": "node scripts/holdout.mjs"}}');
  write('package-lock.json', '{"packages": {}}');
  write(
    'scripts/build-server.mjs',
    `import fs from 'node:fs';
     console.log('chatter');
     if (fs.readFileSync('server/main.js', 'utf8') === 'broken') throw new Error('no good');
     fs.cpSync('server/main.js', 'dist/holdout.js');`,
  );
  write('server/main.js', 'console.log("one")');
  const launch = () => promisify(execFile)(process.execPath, [path.join(root, 'scripts/holdout.mjs'), 'doctor']);
  return { root, write, launch };
}

test('calls made together build once, and only the command writes to standard output', async () => {
  const { launch } = tinyCheckout();
  const calls = await Promise.all([launch(), launch(), launch()]);
  expect(calls.map(({ stdout }) => stdout)).toEqual(['one\n', 'one\n', 'one\n']);
  expect(calls.map(({ stderr }) => stderr).join('')).toBe('Building the server…\n');
});

test('a change of content rebuilds, and a change of date does not', async () => {
  const { write, launch } = tinyCheckout();
  await launch();
  write('server/main.js', 'console.log("one")');
  expect((await launch()).stderr).toBe('');
  write('server/main.js', 'console.log("two")');
  expect((await launch()).stdout).toBe('two\n');
});

test('a failed build is shown, and the old one is not run in its place', async () => {
  const { write, launch } = tinyCheckout();
  await launch();
  write('server/main.js', 'broken');
  const failure = { code: 1, stdout: '', stderr: expect.stringContaining('no good') };
  await expect(launch()).rejects.toMatchObject(failure);
  await expect(launch()).rejects.toMatchObject(failure);
});

test('through npm, the command runs in the folder that it was called from', async () => {
  const { root, write } = tinyCheckout();
  write('server/main.js', 'console.log(process.cwd())');
  const cwd = fs.realpathSync(path.join(root, 'server'));
  expect((await promisify(execFile)('npm', ['run', '-s', 'holdout'], { cwd })).stdout).toBe(`${cwd}\n`);
});

test('a signal sent to npm alone reaches the command', async () => {
  const { root, write } = tinyCheckout();
  write(
    'server/main.js',
    `const life = setTimeout(() => {}, 60_000);
     process.on('SIGTERM', () => console.log('stopped') ?? clearTimeout(life));
     console.log('running');`,
  );
  const npm = spawn('npm', ['run', '-s', 'holdout'], { cwd: root });
  await once(npm.stdout, 'data');
  npm.kill();
  expect(String(await once(npm.stdout, 'data'))).toBe('stopped\n');
});
