import fs from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../../server/paths';

/** Which known value goes in a segment, by the segment before it. */
const SEGMENTS: Record<string, string> = {
  t: 'tournament',
  classes: 'classId',
  labs: 'lab',
  edit: 'lab',
  join: 'joinCode',
  welcome: 'token',
  submissions: 'submissionId',
  checkpoints: 'checkpoint',
  attempts: 'attempt',
};

/** Every page of the app, such as `/t/[id]/console`, and a way to make its address. */
export function findPages(): { pattern: string; fill(known: Record<string, unknown>): string }[] {
  const files = fs.readdirSync(path.join(packageRoot, 'app'), { recursive: true, encoding: 'utf8' });
  return files
    .filter((file) => path.basename(file) === 'page.tsx')
    .map((file) => path.join('/', path.dirname(file)))
    .sort()
    .map((pattern) => ({
      pattern,
      fill: (known) =>
        pattern.replace(/(\w+)\/\[\w+\]/g, (_, parent: string) => `${parent}/${String(known[SEGMENTS[parent] ?? ''])}`),
    }));
}
