import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { withLock } from './file-lock.mjs';
import { isRoot, onPath, type Progress, run } from './programs';

/** Where private copies of programs go. Root's are outside its home, which PostgreSQL's account can't enter. */
export function toolsDir(): string {
  if (process.env.HOLDOUT_TOOLS_DIR) return path.resolve(process.env.HOLDOUT_TOOLS_DIR);
  if (isRoot()) return '/var/cache/holdout';
  return path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'holdout');
}

/** One way of getting a program onto this machine. */
export interface Installer {
  source: string;
  install(): Promise<unknown>;
}

export async function aptInstall(packages: string[]): Promise<void> {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // One unreachable source fails the update, though the others may well have the package.
  await run('apt-get', ['update'], { env }).catch(() => {});
  const options = ['-y', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=300'];
  await run('apt-get', ['install', ...options, ...packages], { env });
}

export function viaApt(install: () => Promise<void>): Installer[] {
  return isRoot() && onPath('apt-get').length > 0 ? [{ source: 'apt', install }] : [];
}

export function viaConda(prefix: string, packages: string[]): Installer[] {
  // These tools are often shell functions, and then only the variables say where the program is.
  const conda = [
    process.env.MAMBA_EXE,
    ...['micromamba', 'mamba', 'conda'].flatMap(onPath),
    process.env.CONDA_EXE,
  ].find((file) => file && fs.existsSync(file));
  if (!conda) return [];
  const args = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages];
  return [{ source: 'conda-forge', install: () => intoEmpty(prefix, () => run(conda, args)) }];
}

/** Fills a folder of ours from scratch, and leaves no half of it behind. */
export async function intoEmpty(dir: string, fill: () => Promise<unknown>): Promise<void> {
  fs.rmSync(dir, { recursive: true, force: true });
  try {
    await fill();
  } catch (error) {
    fs.rmSync(dir, { recursive: true, force: true });
    throw error;
  }
}

/** Tries each installer until `find` succeeds. Failures are reported as progress, since the next one may work. */
export async function installUntilFound<T>(
  name: string,
  installers: Installer[],
  find: () => Promise<T | undefined>,
  progress: Progress,
): Promise<T | undefined> {
  if (installers.length === 0) return undefined;
  const complain = (error: Error): undefined => void progress(`Could not install ${name}: ${error.message}`);
  // What root installs is run by other accounts.
  const umask = process.umask(0o022);
  return withLock(path.join(toolsDir(), 'install.lock'), async () => {
    for (const installer of installers) {
      const found = await find();
      if (found) return found;
      progress(`Installing ${name} from ${installer.source} (first time only)`);
      await installer.install().catch(complain);
    }
    return find();
  })
    .catch(complain)
    .finally(() => process.umask(umask));
}
