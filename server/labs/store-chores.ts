import { eq } from 'drizzle-orm';
import { only, type Queries } from '../../db/client';
import { draws } from '../../db/schema';
import type { Chore } from '../cluster/chores';
import { ok, type Answer } from '../rules/refusal';
import { readDataFile } from './data-file';
import { decodeDraw, encodeDraw } from './draw-bytes';
import { arrangeSets } from './rows';
import { loadVersion } from './store';
import type { Draw, Lab } from './types';

/** A lab that is ready to be checked with this seed. The text of data.csv gives way to its rows. */
export async function withRows(lab: Lab, seed: string): Promise<Answer<{ lab: Lab }>> {
  const data = lab.files['data.csv'];
  if (data === undefined) return ok({ lab });
  const read = await readDataFile(lab.spec, data);
  const arranged = read.ok ? arrangeSets(lab.spec, read.sets, seed) : read;
  return arranged.ok ? ok({ lab: { ...lab, files: { ...lab.files, 'data.csv': '' }, rows: arranged.rows } }) : arranged;
}

export const openVersion: Chore<{ versionId: string; seed: string }, Answer<{ lab: Lab }>> = {
  name: 'open a version',
  run: async (db, { versionId, seed }) => withRows(await loadVersion(db, versionId), seed),
};

interface NewDraw {
  versionId: string;
  draw: Draw;
  seed: string;
  now: number;
}

export const addDraw = {
  name: 'add a draw',
  async run(db: Queries, { versionId, draw, seed, now }: NewDraw): Promise<string> {
    const { fingerprint, baseline } = draw;
    const row = { versionId, seed, fingerprint, baseline, rows: encodeDraw(draw), createdAt: now };
    return only(await db.insert(draws).values(row).returning({ id: draws.id })).id;
  },
};

export const loadDraw: Chore<string, Draw> = {
  name: 'load a draw',
  run: async (db, drawId) =>
    decodeDraw(only(await db.select({ rows: draws.rows }).from(draws).where(eq(draws.id, drawId))).rows),
};

export const storeChores = [openVersion, addDraw, loadDraw];
