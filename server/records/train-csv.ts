import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { perArena, type Arena } from '../arena';
import type { Caller } from '../command';
import { csvDownload } from '../csv';
import { drawnLab, drawRows } from '../labs/store-draws';
import type { Download, Place } from '../protocol/spec';
import { ok, refuse, type Answer } from '../rules/refusal';
import { openLab } from '../runs/lab-view';

/** A few milliseconds of work, after which other requests get a turn. */
const CELLS_A_TURN = 20_000;

/** A number is written with the fewest digits that read back as exactly that number. A missing cell is empty. */
async function writeTraining(arena: Arena, drawId: string): Promise<Download['file']> {
  const [{ slug, spec }, { problem }] = await Promise.all([drawnLab(arena, drawId), drawRows(arena, drawId)]);
  const { rows, columns, values } = problem.trainX;
  const { file } = csvDownload(`${slug}-train`, [[...spec.features, spec.label]]);
  const parts = [Buffer.from(file.content)];
  const rowsATurn = Math.ceil(CELLS_A_TURN / (columns + 1));
  for (let from = 0; from < rows; from += rowsATurn) {
    let text = '';
    for (let row = from; row < Math.min(rows, from + rowsATurn); row++) {
      for (const value of values.subarray(row * columns, (row + 1) * columns)) {
        text += Number.isNaN(value) ? ',' : `${value},`;
      }
      text += `${problem.trainY[row]}\r\n`;
    }
    parts.push(Buffer.from(text));
    await nextTurn();
  }
  return { ...file, content: Buffer.concat(parts) };
}

/** A class that downloads together shares one copy. */
const files = perArena(
  (arena) =>
    new LRUCache<string, Download['file']>({
      maxSize: 128 * 1024 * 1024,
      sizeCalculation: ({ content }) => content.length,
      ignoreFetchAbort: true,
      fetchMethod: (drawId) => writeTraining(arena, drawId),
    }),
);

export async function downloadTraining(arena: Arena, { account }: Caller, place: Place): Promise<Answer<Download>> {
  const opened = await openLab(arena, account, place);
  if (!opened.ok) return opened;
  if (!opened.shows.rows) return refuse('closed', 'The rows appear when your run starts.');
  return ok({ file: await files(arena).forceFetch(opened.lab.drawId) });
}
