import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createSandbox } from '../../server/sandbox/sandbox';
import { isAlive, job, predictionsOf, py, python, QUICK } from './support';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'holdout-confinement-'));
const secret = path.join(folder, 'labels.txt');
// Open to everyone, so that only the sandbox stands in the way.
fs.chmodSync(folder, 0o777);
fs.writeFileSync(secret, 'held out');
fs.chmodSync(secret, 0o666);
afterAll(() => fs.rmSync(folder, { recursive: true }));

/** The real interpreter, as on a system that lacks these system calls. */
function pythonWithout(...calls) {
  if (calls.length === 0) return python;
  const wrapper = path.join(folder, `without-${calls.join('-')}`);
  const source = `#!${python}
import ctypes, os, sys
seccomp = ctypes.CDLL("libseccomp.so.2")
seccomp.seccomp_init.restype = ctypes.c_void_p
context = ctypes.c_void_p(seccomp.seccomp_init(0x7FFF0000))
for name in ${JSON.stringify(calls)}:
    seccomp.seccomp_rule_add(context, 0x50000 | 38, seccomp.seccomp_syscall_resolve_name(name.encode()), 0)
seccomp.seccomp_load(context)
os.execv(sys.executable, [sys.executable, *sys.argv[1:]])
`;
  fs.writeFileSync(wrapper, source, { mode: 0o755 });
  return wrapper;
}

describe.each([
  ['every measure', []],
  ['Landlock alone', ['unshare']],
  ['a private root folder alone', ['landlock_create_ruleset']],
])('with %s', (_, missing) => {
  let sandbox;
  beforeAll(
    async () => void (sandbox = await createSandbox({ python: pythonWithout(...missing), languages: ['python'] })),
  );
  afterAll(() => sandbox.close());

  const confined = test.extend({
    run: async ({ skip }, use) => {
      skip(missing.length > 0 && /offers neither/.test(sandbox.status().languages.python.reason), 'not on this system');
      await use((...body) => sandbox.run(job('python', py(...body), { limits: { cpuMs: 500, memoryMb: 64 } })));
    },
  });
  const refused = { verdict: 'error', error: expect.stringMatching(/PermissionError|FileNotFoundError/) };

  confined('files cannot be read, listed, changed or made', async ({ run }) => {
    const [file, parent] = [secret, folder].map((text) => JSON.stringify(text));
    for (const attempt of [
      `open(${file}).read()`,
      `open(os.path.dirname(os.__file__) + "/.." * 12 + ${file}).read()`,
      `open("/proc/${process.pid}/cmdline").read()`,
      `os.listdir(${parent})`,
      `open(${file}, "a")`,
      `os.open(${file}, os.O_RDONLY | os.O_TRUNC)`,
      `os.chmod(${file}, 0)`,
      `os.remove(${file})`,
      `open(${parent} + "/new", "w")`,
    ]) {
      expect(await run(attempt), attempt).toMatchObject(refused);
    }
    expect(fs.readFileSync(secret, 'utf8')).toBe('held out');
    expect(fs.existsSync(path.join(folder, 'new'))).toBe(false);
  });

  confined('a job does not run as root', async ({ run }) => {
    expect(predictionsOf(await run('return [os.getuid(), os.geteuid(), os.getgid()]'))).not.toContain(0);
  });

  confined('no connection can be made', async ({ run }) => {
    let connections = 0;
    const socketPath = path.join(folder, 'listener');
    const tcp = createServer(() => connections++).listen(0, '127.0.0.1');
    const unix = createServer(() => connections++).listen({ path: socketPath, writableAll: true });
    await once(tcp, 'listening');
    const outcomes = await Promise.all([
      run('import socket', `socket.socket().connect(("127.0.0.1", ${tcp.address().port}))`),
      run('import socket', `socket.socket(socket.AF_UNIX).connect(${JSON.stringify(socketPath)})`),
    ]);
    tcp.close();
    unix.close();
    expect(outcomes).toMatchObject([refused, refused]);
    expect(connections).toBe(0);
  });

  confined('no process or thread can be started, and none signalled', async ({ run }) => {
    const bystander = spawn('sleep', ['60']);
    expect(await run('os.fork()')).toMatchObject(refused);
    expect(await run('os.execv(sys.executable, ["python", "-V"])')).toMatchObject(refused);
    expect(await run(`os.kill(${bystander.pid}, 9)`)).toMatchObject(refused);
    expect(await run('import threading', 'threading.Thread().start()')).toMatchObject({ verdict: 'error', line: 4 });
    expect(isAlive(bystander.pid)).toBe(true);
    bystander.kill();
  });

  confined("a job has only its own connection, and none of the server's environment", async ({ run }) => {
    const { output } = await run(
      'import stat',
      'def kind(fd):',
      '    try: return stat.filemode(os.fstat(fd).st_mode)[0]',
      '    except OSError: return ""',
      'print("".join(map(kind, range(64))), "HOLDOUT_PYTHON" in os.environ)',
    );
    expect(output).toBe('cccs False\n');
  });
});

test('with no way to keep files from a submission, Python is off and says why', async () => {
  const sandbox = await createSandbox({ python: pythonWithout('unshare', 'landlock_create_ruleset') });
  expect(sandbox.status().languages.python).toEqual({ available: false, reason: expect.stringContaining('Landlock') });
  await expect(sandbox.run(job('python', QUICK.python))).rejects.toThrow('Landlock');
  expect(predictionsOf(await sandbox.run(job('javascript', QUICK.javascript)))).toEqual([1, 2, 3]);
  await sandbox.close();
});
