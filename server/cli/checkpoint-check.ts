import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { bundledFiles } from '../checkpoints/catalogue';
import { checkCheckpoint, findUnknownLabs } from '../checkpoints/read';
import { bundledLabDirs } from '../labs/read';

function examine(name: string): { problems: string[]; notes: string[] } {
  const file = existsSync(name) ? name : bundledFiles().find(({ slug }) => slug === name)?.file;
  if (!file) return { problems: ['It is neither a file nor a bundled checkpoint.'], notes: [] };
  const read = checkCheckpoint(readFileSync(file));
  if (!read.ok) return { problems: read.message.split('\n'), notes: [] };
  // An instructor's own labs are known only to their arena, which checks these names again at the upload.
  const unknown = findUnknownLabs(
    read.definition,
    bundledLabDirs().map((dir) => path.basename(dir)),
  );
  if (unknown.length === 0) return { problems: [], notes: [] };
  return { problems: [], notes: ['Unless your arena has these labs:', ...read.blame(unknown).message.split('\n')] };
}

/** `holdout checkpoint check`: every bundled checkpoint unless some are named. */
export function checkpointCheck(names: string[], options: { json?: boolean }): void {
  const results = (names.length > 0 ? names : bundledFiles().map(({ slug }) => slug)).map((checkpoint) => {
    const { problems, notes } = examine(checkpoint);
    return { checkpoint, ok: problems.length === 0, problems, notes };
  });
  const lines = results.map(({ checkpoint, ok, problems, notes }) =>
    [`${ok ? 'ok    ' : 'FAILED'}  ${checkpoint}`, ...problems, ...notes].join('\n        '),
  );
  console.log(options.json ? JSON.stringify(results) : lines.join('\n'));
  if (results.some(({ ok }) => !ok)) process.exitCode = 1;
}
