import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { installUntilFound } from '@/server/setup/installers';
import { findPython } from '@/server/setup/python';
import { scratchDir, writeScript } from './scratch';

const real = process.env.HOLDOUT_PYTHON!;
const lacksNumpy = `echo "ModuleNotFoundError: No module named 'numpy'" >&2; exit 1`;

afterEach(() => vi.unstubAllEnvs());

test('the first Python with numpy is chosen, seen through its shim, and not searched for twice', async () => {
  const dataDir = scratchDir();
  writeScript(path.join(dataDir, 'bare/python3'), lacksNumpy);
  writeScript(path.join(dataDir, 'shims/python3'), `echo asked >> "${dataDir}/calls"; exec "${real}" "$@"`);
  vi.stubEnv('PATH', `${dataDir}/bare:${dataDir}/shims`);
  expect(await findPython({ dataDir, python: undefined })).toEqual({ python: real });
  expect(await findPython({ dataDir, python: undefined })).toEqual({ python: real });
  expect(fs.readFileSync(path.join(dataDir, 'calls'), 'utf8')).toBe('asked\n');
});

test.each(['{"python": "/gone/python3", "numpyFile": "/gone/numpy"}', '{"pyth', 'null'])(
  'a memo of %s leads to a new search',
  async (memo) => {
    const dataDir = scratchDir();
    fs.writeFileSync(path.join(dataDir, 'python.json'), memo);
    vi.stubEnv('PATH', path.dirname(writeScript(path.join(dataDir, 'python3'), `exec "${real}" "$@"`)));
    expect(await findPython({ dataDir, python: undefined })).toEqual({ python: real });
  },
);

test('a HOLDOUT_PYTHON that cannot work is reported, never replaced', async () => {
  const dataDir = scratchDir();
  expect(await findPython({ dataDir, python: writeScript(path.join(dataDir, 'python'), lacksNumpy) })).toEqual({
    python: undefined,
    pythonProblem: expect.stringMatching(/^HOLDOUT_PYTHON .*No module named 'numpy'/),
  });
  expect((await findPython({ dataDir, python: path.join(dataDir, 'absent') })).pythonProblem).toMatch(
    /no such program/,
  );
});

test('installers are tried in turn until one works, and each failure is told', async () => {
  vi.stubEnv('HOLDOUT_TOOLS_DIR', scratchDir());
  let installed: string | undefined;
  const said: string[] = [];
  const installers = [
    { source: 'first', install: () => Promise.reject(new Error('offline')) },
    { source: 'second', install: async () => (installed = 'second') },
    { source: 'third', install: async () => (installed = 'third') },
  ];
  const progress = (line: string) => said.push(line);
  expect(await installUntilFound('it', installers, async () => installed, progress)).toBe('second');
  expect(said).toContain('Could not install it: offline');
});
