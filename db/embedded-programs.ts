import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { withLock } from '../server/setup/file-lock.mjs';
import { intoEmpty, toolsDir } from '../server/setup/installers';
import { isRoot, run } from '../server/setup/programs';

interface Account {
  uid: number;
  gid: number;
}

/** Runs PostgreSQL's programs on a folder, as an account that they accept. */
export interface Operator {
  /** Gives a new file or folder to that account. */
  own(file: string): void;
  /** `args` receives the name by which the program can reach `dir`. */
  run(program: string, dir: string, args: (dir: string) => string[], input?: string): Promise<string>;
}

/** PostgreSQL refuses root. Existing data stays with whoever has it, so `sudo holdout …` takes nothing away. */
async function unprivilegedAccount(home: string): Promise<Account> {
  const owner = fs.statSync(home, { throwIfNoEntry: false });
  if (owner && owner.uid !== 0) return { uid: owner.uid, gid: owner.gid };
  for (const name of ['postgres', 'daemon', 'nobody']) {
    const [uid, gid] = await Promise.all(['-u', '-g'].map((flag) => run('id', [flag, name]).then(Number, () => 0)));
    if (!uid || !gid) continue;
    // A folder that root copied or unpacked has lost its owner.
    if (owner) await run('chown', ['-R', `${uid}:${gid}`, home]);
    return { uid, gid };
  }
  throw new Error('PostgreSQL refuses to run as root. Run `useradd --system postgres` to give it an account.');
}

/** Programs under a private folder, such as root's home, are copied out of it with the files that they load. */
async function reachableBin(binDir: string, account: Account): Promise<string> {
  const works = (dir: string): Promise<boolean> =>
    run(path.join(dir, 'postgres'), ['--version'], { ...account, cwd: '/' }).then(Boolean, () => false);
  if (await works(binDir)) return binDir;

  const server = fs.realpathSync(path.join(binDir, 'postgres'));
  const build = createHash('sha256').update(`${server} ${fs.statSync(server).mtimeMs}`);
  const copy = path.join(toolsDir(), `copy-${build.digest('hex').slice(0, 12)}`);
  await withLock(path.join(toolsDir(), 'install.lock'), async () => {
    if (fs.existsSync(copy)) return;
    const flags = ['--bindir', '--libdir', '--pkglibdir', '--sharedir'];
    const dirs = new Set((await run(path.join(path.dirname(server), 'pg_config'), flags)).trim().split('\n'));
    const draft = `${copy}.new`;
    await intoEmpty(draft, async () => {
      fs.mkdirSync(draft);
      // They find one another by relative paths, which --parents keeps.
      for (const dir of dirs) if (fs.existsSync(dir)) await run('cp', ['-RPn', '--parents', dir, draft]);
      await run('chmod', ['-R', 'a+rX', draft]);
    });
    fs.renameSync(draft, copy);
  });
  const copiedBin = path.join(copy, path.dirname(server));
  if (await works(copiedBin)) return copiedBin;
  throw new Error(`User ${account.uid} can't run PostgreSQL from ${copy}. Set HOLDOUT_TOOLS_DIR to a public folder.`);
}

export async function createOperator(installedBin: string, home: string): Promise<Operator> {
  const account = isRoot() ? await unprivilegedAccount(home) : undefined;
  const binDir = account ? await reachableBin(installedBin, account) : installedBin;
  // PGPORT, PGDATA and their like are meant for some other server.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('PG'));
  const options = {
    ...account,
    cwd: '/',
    env: { ...(Object.fromEntries(inherited) as NodeJS.ProcessEnv), LC_ALL: 'C' },
  };

  return {
    own(file) {
      if (account) fs.chownSync(file, account.uid, account.gid);
    },
    async run(program, dir, args, input) {
      const file = path.join(binDir, program);
      if (process.platform !== 'linux') return run(file, args(dir), { ...options, input });
      // An open descriptor leads into the folder even when its parents are closed to the account. It also keeps
      // the folder's name out of the shell commands that initdb and pg_ctl write.
      const fd = fs.openSync(dir, 'r');
      try {
        return await run(file, args('/proc/self/fd/3'), { ...options, input, fd });
      } finally {
        fs.closeSync(fd);
      }
    },
  };
}
