import { createHash } from 'node:crypto';
import type { Draw, DrawnRows } from './types';

// Stored draws are kept for good, so a change to this layout needs a new FORMAT and a reader for the old one:
// the length of a JSON header (uint32), the header, trainX, trainY, testX and testY (float64), and isLive (bytes).
// Numbers are little-endian, like every platform that the sandbox runs on.
const FORMAT = 1;

type Header = Omit<Draw, keyof DrawnRows> & { format: number; trainRows: number; testRows: number; columns: number };

function rowBytes({ problem, testY, isLive }: DrawnRows): Buffer[] {
  return [problem.trainX.values, problem.trainY, problem.testX.values, testY, isLive].map((array) =>
    Buffer.from(array.buffer, array.byteOffset, array.byteLength),
  );
}

export function fingerprintRows(rows: DrawnRows): string {
  const { trainX, testX } = rows.problem;
  const hash = createHash('sha256').update(`${trainX.rows} ${testX.rows} ${trainX.columns}\n`);
  for (const bytes of rowBytes(rows)) hash.update(bytes);
  return hash.digest('hex');
}

export function encodeDraw(draw: Draw): Buffer {
  const { trainX, testX } = draw.problem;
  const header: Header = {
    format: FORMAT,
    trainRows: trainX.rows,
    testRows: testX.rows,
    columns: trainX.columns,
    baseline: draw.baseline,
    facts: draw.facts,
    fingerprint: draw.fingerprint,
  };
  const json = Buffer.from(JSON.stringify(header));
  const length = Buffer.alloc(4);
  length.writeUInt32LE(json.length);
  return Buffer.concat([length, json, ...rowBytes(draw)]);
}

export function decodeDraw(buffer: Buffer): Draw {
  let offset = 4 + buffer.readUInt32LE(0);
  const { format, trainRows, testRows, columns, ...rest } = JSON.parse(buffer.toString('utf8', 4, offset)) as Header;
  if (format !== FORMAT) throw new Error(`This draw is stored in format ${format}, which needs a newer Holdout.`);
  const expectedBytes = offset + 8 * (trainRows + testRows) * (columns + 1) + testRows;
  if (buffer.length !== expectedBytes) {
    throw new Error(`This stored draw is damaged: it has ${buffer.length} bytes instead of ${expectedBytes}.`);
  }
  // Copying gives each array the alignment that Float64Array needs.
  const take = (bytes: number): Uint8Array => new Uint8Array(buffer.subarray(offset, (offset += bytes)));
  const floats = (count: number): Float64Array => new Float64Array(take(8 * count).buffer);
  return {
    problem: {
      trainX: { rows: trainRows, columns, values: floats(trainRows * columns) },
      trainY: floats(trainRows),
      testX: { rows: testRows, columns, values: floats(testRows * columns) },
    },
    testY: floats(testRows),
    isLive: take(testRows),
    ...rest,
  };
}
