import fs from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../../server/paths';

/** Each lists Zoë Peña, Seán O'Neil and Jörg Müller. The gradebooks have a column "Week 1", out of 50. */
export function rosterFile(name: string) {
  return fs.readFileSync(path.join(packageRoot, 'tests/fixtures/rosters', name));
}
