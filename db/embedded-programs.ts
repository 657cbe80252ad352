import fs from 'node:fs';
import path from 'node:path';
import { type Account, findPostgres } from '../server/setup/postgres';
import { isRoot, type Progress, run } from '../server/setup/programs';

/** Runs PostgreSQL's programs on a folder, as an account that they accept. */
export interface Operator {
  binDir: string;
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

export async function createOperator(home: string, major: number | undefined, progress: Progress): Promise<Operator> {
  const account = isRoot() ? await unprivilegedAccount(home) : undefined;
  const { binDir } = await findPostgres(major, progress, account);
  // PGPORT, PGDATA and their like are meant for some other server.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('PG'));
  const options = {
    ...account,
    cwd: '/',
    env: { ...(Object.fromEntries(inherited) as NodeJS.ProcessEnv), LC_ALL: 'C' },
  };

  return {
    binDir,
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
