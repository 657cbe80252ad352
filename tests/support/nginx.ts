import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { freePort } from '../../db/embedded';
import { packageRoot } from '../../server/paths';
import { installUntilFound, intoEmpty, toolsDir, viaConda } from '../../server/setup/installers';
import { onPath, run } from '../../server/setup/programs';

/** A private copy if need be, since installing Debian's package would start a web server on this machine. */
export async function findNginx() {
  const home = path.join(toolsDir(), 'nginx');
  const places = ['/usr/sbin/nginx', ...['usr/sbin', 'bin', 'sbin'].map((dir) => path.join(home, dir, 'nginx'))];
  async function locate() {
    for (const file of [...onPath('nginx'), ...places])
      if (
        await run(file, ['-v']).then(
          () => true,
          () => false,
        )
      )
        return file;
  }
  async function unpack() {
    fs.mkdirSync(home, { recursive: true });
    await run('apt-get', ['update']).catch(() => {});
    await run('apt-get', ['download', 'nginx'], { cwd: home });
    await run('dpkg-deb', ['-x', fs.readdirSync(home)[0], '.'], { cwd: home });
  }
  const viaApt = onPath('apt-get').length > 0 ? [{ source: 'apt', install: () => intoEmpty(home, unpack) }] : [];
  const installers = [...viaApt, ...viaConda(home, ['nginx'])];
  return (await locate()) ?? installUntilFound('nginx', installers, locate, console.error);
}

/** Runs the configuration in docs/operating.md, with only its ports and certificate changed. */
export async function startNginx(program: string, nodeUrls: string[]) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'holdout-nginx-'));
  fs.chmodSync(dir, 0o755);
  const certificate = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=arena.test -keyout privkey.pem -out fullchain.pem';
  await run('openssl', certificate.split(' '), { cwd: dir });
  const port = await freePort();
  const documented = /```nginx\n([^`]*)```/
    .exec(fs.readFileSync(path.join(packageRoot, 'docs/operating.md'), 'utf8'))![1]
    .replace(/127\.0\.0\.1:300(\d)/g, (_, number) => new URL(nodeUrls[number - 1]).host)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/holdout', dir);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${dir}/${use};`);
  fs.writeFileSync(
    path.join(dir, 'nginx.conf'),
    `daemon off; pid ${dir}/pid; error_log stderr crit; events {}
     http { access_log off; add_header X-Node $upstream_addr always; ${folders.join(' ')} ${documented} }`,
  );
  const child = spawn(program, ['-e', 'stderr', '-p', dir, '-c', 'nginx.conf'], { stdio: 'inherit' });
  const exited = once(child, 'exit');
  while (!fs.existsSync(path.join(dir, 'pid'))) {
    if (child.exitCode !== null) throw new Error('nginx did not start.');
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return {
    port,
    async stop() {
      child.kill();
      await exited;
      fs.rmSync(dir, { recursive: true, force: true });
    },
  };
}
