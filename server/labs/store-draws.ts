import { and, eq, isNull, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { only } from '../../db/client';
import { draws, labs, labVersions } from '../../db/schema';
import { perArena, type Arena } from '../arena';
import { offload, type Chore } from '../cluster/chores';
import { delegate, type Errand } from '../cluster/errands';
import { ok, type Answer } from '../rules/refusal';
import type { Scale } from '../rules/results';
import { drawCheckedLab } from './check';
import { decodeDraw } from './draw-bytes';
import type { LabRow } from './store';
import { addDraw, loadDraw, openVersion } from './store-chores';
import type { Draw, LabDefinition } from './types';

/** Up to these sizes, stored bytes are handled sooner than another process could be asked. A version is gzipped. */
const SMALL_DRAW_BYTES = 2 * 1024 * 1024;
const SMALL_VERSION_BYTES = 128 * 1024;

/** A draw without its rows, and the lab version that it is of. */
export interface DrawnLab extends LabDefinition, Scale {
  drawId: string;
  labId: string;
  slug: string;
  version: number;
  versionId: string;
  fingerprint: string;
}

/** Most draws are small, and come with the query that asks how large they are. */
async function fetchRows(arena: Arena, drawId: string): Promise<Draw> {
  const ifSmall = sql<Buffer | null>`case when octet_length(${draws.rows}) <= ${SMALL_DRAW_BYTES} then ${draws.rows} end`;
  const { rows } = only(await arena.db.select({ rows: ifSmall }).from(draws).where(eq(draws.id, drawId)));
  return rows ? decodeDraw(rows) : offload(arena, loadDraw, drawId);
}

const caches = perArena((arena) => ({
  labs: new LRUCache<string, DrawnLab>({
    max: 500,
    ignoreFetchAbort: true,
    async fetchMethod(drawId) {
      const { definition, ...row } = only(
        await arena.db
          .select({
            labId: labs.id,
            slug: labs.slug,
            version: labVersions.number,
            versionId: labVersions.id,
            definition: labVersions.definition,
            fingerprint: draws.fingerprint,
            baseline: draws.baseline,
          })
          .from(draws)
          .innerJoin(labVersions, eq(labVersions.id, draws.versionId))
          .innerJoin(labs, eq(labs.id, labVersions.labId))
          .where(eq(draws.id, drawId)),
      );
      return { ...row, ...definition, drawId, marks: definition.spec };
    },
  }),
  rows: new LRUCache<string, Draw>({
    maxSize: 256 * 1024 * 1024,
    ignoreFetchAbort: true,
    sizeCalculation: ({ problem }) => 1 + problem.trainX.values.byteLength + problem.testX.values.byteLength,
    fetchMethod: (drawId) => fetchRows(arena, drawId),
  }),
  drawing: new Map<string, Promise<Answer<{ drawId: string }>>>(),
}));

export function drawnLab(arena: Arena, drawId: string): Promise<DrawnLab> {
  return caches(arena).labs.forceFetch(drawId);
}

/** Includes the held-out labels. */
export function drawRows(arena: Arena, drawId: string): Promise<Draw> {
  return caches(arena).rows.forceFetch(drawId);
}

/** Draws a version until it passes its check, and stores the draw. */
export const drawErrand: Errand<{ versionId: string; seed: string }, Answer<{ drawId: string; seed: string }>> = {
  name: 'draw',
  async run(arena, sandbox, { versionId, seed }) {
    const size = { bytes: sql<number>`octet_length(${labVersions.files})` };
    const { bytes } = only(await arena.db.select(size).from(labVersions).where(eq(labVersions.id, versionId)));
    const perform = <Input, Result>(chore: Chore<Input, Result>, input: Input): Promise<Result> =>
      bytes <= SMALL_VERSION_BYTES ? chore.run(arena.db, input) : offload(arena, chore, input);
    const opened = await perform(openVersion, { versionId, seed });
    const drawn = opened.ok ? await drawCheckedLab(sandbox, opened.lab, seed) : opened;
    if (!drawn.ok) return drawn;
    const drawId = await perform(addDraw, { versionId, draw: drawn.draw, seed: drawn.seed, now: arena.now() });
    return ok({ drawId, seed: drawn.seed });
  },
};

async function drawForPractice(arena: Arena, lab: LabRow & { versionId: string }): Promise<Answer<{ drawId: string }>> {
  const drawn = await delegate(arena, drawErrand, { versionId: lab.versionId, seed: lab.seed });
  if (!drawn.ok) return drawn;
  const isThisVersion = and(eq(labs.id, lab.id), eq(labs.version, lab.version));
  await arena.db
    .update(labs)
    .set({ drawId: drawn.drawId, seed: drawn.seed })
    .where(and(isThisVersion, isNull(labs.drawId)));
  arena.signals.send({ kind: 'labs' });
  // Another node may have drawn it first, and everyone must play the same draw.
  const [current] = await arena.db.select({ drawId: labs.drawId }).from(labs).where(isThisVersion);
  return ok({ drawId: current?.drawId ?? drawn.drawId });
}

/** The draw that everyone practises on, made on first use. */
export async function practiceDraw(
  arena: Arena,
  lab: LabRow & { versionId: string },
): Promise<Answer<{ drawId: string }>> {
  if (lab.drawId) return ok({ drawId: lab.drawId });
  const { drawing } = caches(arena);
  const draw = drawing.get(lab.versionId) ?? drawForPractice(arena, lab).finally(() => drawing.delete(lab.versionId));
  drawing.set(lab.versionId, draw);
  return draw;
}
