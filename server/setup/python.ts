import fs from 'node:fs';
import path from 'node:path';
import type { Settings } from '../settings';
import { ensureDataDir } from './data-dir';
import { aptInstall, type Installer, installUntilFound, intoEmpty, toolsDir, viaApt, viaConda } from './installers';
import { onPath, type Progress, run } from './programs';

export interface PythonChoice {
  python: string | undefined;
  pythonProblem?: string;
}

type PythonSettings = Pick<Settings, 'python' | 'dataDir'>;

interface Interpreter {
  python: string;
  numpyFile: string;
}

/** What the last search learned, so that the next start neither imports numpy nor waits for a missing network. */
type Memo = Partial<Interpreter & { installFailedAtMs: number }>;

const RETRY_INSTALL_AFTER_MS = 60 * 60_000;

// sys.executable sees through pyenv's shims, yet stays inside a virtual environment, which a real path would leave.
const PROBE = `import sys
assert sys.version_info >= (3, 9), "Python 3.9 or later is needed"
import numpy
print(sys.executable)
print(numpy.__file__)`;

async function probe(command: string): Promise<Interpreter> {
  // Not spawn's `timeout`, whose timer keeps this process alive when the program doesn't exist.
  const signal = AbortSignal.timeout(60_000);
  const [python = '', numpyFile = ''] = (await run(command, ['-I', '-c', PROBE], { signal })).split(/\r?\n/);
  if (!fs.existsSync(numpyFile)) throw new Error('it is not Python');
  return { python, numpyFile };
}

function privatePrefix(): string {
  return path.join(toolsDir(), 'python');
}

async function search(): Promise<Interpreter | undefined> {
  const ours = path.join(privatePrefix(), 'bin', 'python');
  for (const command of new Set([...onPath('python3'), ...onPath('python'), '/usr/bin/python3', ours])) {
    const found = await probe(command).catch(() => undefined);
    if (found) return found;
  }
  return undefined;
}

function viaPip(prefix: string): Installer[] {
  const [base] = onPath('python3');
  if (!base) return [];
  const pip = ['-m', 'pip', 'install', '--only-binary=:all:', '--retries=1', '--disable-pip-version-check', 'numpy'];
  const fill = async (): Promise<void> => {
    await run(base, ['-m', 'venv', prefix]);
    await run(path.join(prefix, 'bin', 'python'), pip);
  };
  return [{ source: 'pip', install: () => intoEmpty(prefix, fill) }];
}

function install(progress: Progress): Promise<Interpreter | undefined> {
  const installers = [
    ...viaApt(() => aptInstall(['python3-numpy'])),
    ...viaPip(privatePrefix()),
    ...viaConda(privatePrefix(), ['python', 'numpy']),
  ];
  return installUntilFound('Python with numpy', installers, search, progress);
}

function missing(): PythonChoice {
  const command = onPath('dnf').length > 0 ? 'sudo dnf install python3-numpy' : 'sudo apt-get install python3-numpy';
  const pythonProblem =
    process.platform === 'linux'
      ? `No Python with numpy was found. Run \`${command}\` or set HOLDOUT_PYTHON, then start again.`
      : 'Python submissions can be confined only on Linux. Use `docker compose up` to get them here.';
  return { python: undefined, pythonProblem };
}

/** Looks without installing or remembering. A chosen Python that doesn't work is never swapped for another. */
export async function locatePython(settings: PythonSettings): Promise<PythonChoice> {
  if (!settings.python) {
    const found = await search();
    return found ? { python: found.python } : missing();
  }
  try {
    return { python: (await probe(settings.python)).python };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const why = code === 'ENOENT' ? 'there is no such program' : (/\w+Error: .*/.exec(message)?.[0] ?? message);
    return {
      python: undefined,
      pythonProblem: `HOLDOUT_PYTHON (${settings.python}) can't import numpy: ${why}. Install numpy there, or unset it.`,
    };
  }
}

function recall(file: string): Memo {
  try {
    return { ...(JSON.parse(fs.readFileSync(file, 'utf8')) as Memo) };
  } catch {
    return {};
  }
}

export async function findPython(settings: PythonSettings, progress: Progress = () => {}): Promise<PythonChoice> {
  if (settings.python || process.platform !== 'linux') return locatePython(settings);

  const memoFile = path.join(settings.dataDir, 'python.json');
  const memo = recall(memoFile);
  if ([memo.python, memo.numpyFile].every((file) => file && fs.existsSync(file))) return { python: memo.python };

  let found = await search();
  if (!found && Date.now() - (memo.installFailedAtMs ?? 0) < RETRY_INSTALL_AFTER_MS) return missing();
  found ??= await install(progress);
  try {
    ensureDataDir(settings.dataDir);
    fs.writeFileSync(memoFile, JSON.stringify(found ?? { installFailedAtMs: Date.now() }));
  } catch {
    // The memo only saves time, and a worker or `holdout score` needs no data folder.
  }
  return found ? { python: found.python } : missing();
}
