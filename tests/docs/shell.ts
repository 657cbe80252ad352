import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { zipLab } from '@/server/labs/archive';
import { packageRoot } from '@/server/paths';
import { openDatabase } from '@/server/serve/database';
import type { TestArena } from '../support/arena';
import { lineLab } from '../support/labs';
import { freshDatabase } from '../support/postgres';
import { csv, flats } from '../support/tables';

/** How the docs write an arena's address. Each becomes the test arena's. */
const ADDRESSES = /https:\/\/arena\.example\.edu|http:\/\/(127\.0\.0\.1|localhost):3000/g;

const PRELUDE = `set -euo pipefail
holdout() { "${process.execPath}" "${packageRoot}/dist/holdout.js" "$@"; }
curl() { command curl --fail-with-body --silent --show-error --noproxy '*' "$@"; }
`;

/** Only commands that end by themselves, install nothing and reach no other host. */
export function isRunnable(script: string): boolean {
  const lines = script.replaceAll('\\\n', ' ').split('\n');
  const words = lines.flatMap((line) => line.replace(/(^| )#.*/, '').split(/\||&&|;/)).map((part) => part.trim());
  return (
    !script.replace(ADDRESSES, '').includes('://') &&
    words.every((part) => /^($|cd |echo |curl |holdout (?!start|demo|worker))/.test(part))
  );
}

/** The files that the docs' commands suppose their reader to have. */
function readersFiles(): Record<string, string | Uint8Array> {
  const houses = (from: number, count: number) =>
    Array.from({ length: count }, (_, row) => {
      const cells = Array.from(
        { length: 13 },
        (_, column) => ((from + row + 1) ** 2 * (column + 3) * 37) % (211 + column),
      );
      return `${[...cells, cells[0] + 2 * cells[1] + cells[2] + (row % 7)].join('  ')}\n`;
    }).join('');
  const lab = Object.entries(lineLab()).map(([name, text]) => [`path/to/my-lab/${name}`, text]);
  return {
    'rents.csv': csv(flats()),
    'rents.zip': zipLab('rents', { ...lineLab(), 'lab.yaml': lineLab()['lab.yaml'].replace('Line', 'Rents') }),
    'train.txt': houses(0, 120),
    'test.txt': houses(120, 80),
    'attempt.py': 'def predict(train_X, train_y, test_X):\n    return [row[0] for row in test_X]\n',
    ...Object.fromEntries(lab),
  };
}

/** Runs as an admin who teaches a class, with a home and, for commands that open one, a database of their own. */
async function asReader(t: TestArena, command: string, args: string[], cwd?: string) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'holdout-docs-'));
  for (const [name, content] of Object.entries(readersFiles())) {
    fs.mkdirSync(path.dirname(path.join(home, name)), { recursive: true });
    fs.writeFileSync(path.join(home, name), content);
  }
  const reader = await t.player(undefined, 'admin');
  const database = await openDatabase({ databaseUrl: await freshDatabase(), dataDir: '' }, () => {});
  await database.close();
  const env = {
    ...process.env,
    ...{
      HOME: home,
      XDG_CONFIG_HOME: home,
      HOLDOUT_DATA_DIR: path.join(home, 'data'),
      HOLDOUT_URL: '',
      HOLDOUT_TOKEN: '',
    },
    ...{ DATABASE_URL: database.url, ARENA: t.url, TOKEN: reader.token },
    CLASS: (await reader.must('class:create', { name: 'Machine Learning' })).classId,
  };
  return new Promise((resolve) => {
    execFile(command, args, { cwd: cwd ?? home, env, timeout: 110_000 }, (error, stdout, stderr) => {
      fs.rmSync(home, { recursive: true, force: true });
      resolve({ status: error ? `${error.code ?? error.signal}: ${stderr}${stdout.slice(-500)}` : 0, stdout });
    }).stdin!.end();
  });
}

export const runShell = (t: TestArena, script: string) =>
  asReader(t, 'bash', ['-c', PRELUDE + script.replace(ADDRESSES, t.url)]);

export const runScript = (t: TestArena, code: string) =>
  asReader(t, process.execPath, ['--input-type=module', '--eval', code], packageRoot);
