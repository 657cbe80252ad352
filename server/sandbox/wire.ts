import type { Readable } from 'node:stream';

/**
 * A frame is its kind and its length, as two 32-bit integers, and then that many bytes.
 * python/wire.py speaks the same protocol.
 */
export const FRAME = {
  /** The child is confined and waits for a job. Python's carries its pid. */
  ready: 1,
  /** Seven doubles (see `PredictHeader`), then train_X, train_y and test_X as doubles, then the code. */
  predict: 2,
  /** A `CallRequest` as JSON. */
  call: 3,
  output: 4,
  /** Doubles: the CPU used in milliseconds, then the predictions. */
  predictions: 5,
  /** A `Report` as JSON. */
  report: 6,
  /** The JSON that a called function returned. */
  value: 7,
  /** The child dropped its job on request. */
  interrupted: 8,
} as const;

export type PredictHeader = [
  seed: number,
  memoryBytes: number,
  outputBytes: number,
  trainRows: number,
  testRows: number,
  columns: number,
  codeBytes: number,
];
export const PREDICT_HEADER_BYTES = 7 * 8;

export interface CallRequest {
  code: string;
  name: string;
  args: unknown[];
  memoryBytes: number;
  outputBytes: number;
}

export interface Frame {
  kind: number;
  body: Buffer;
}

const HEAD_BYTES = 8;

/** The pieces of one frame. The parts are not copied, so a large table costs the event loop nothing. */
export function frame(kind: number, ...parts: ArrayBufferView[]): Buffer[] {
  const length = parts.reduce((sum, part) => sum + part.byteLength, 0);
  return [Uint32Array.of(kind, length), ...parts].map((part) =>
    Buffer.from(part.buffer, part.byteOffset, part.byteLength),
  );
}

/** Calls `onFrame` for each frame, until one claims more than `maxBytes()`: that ends the stream. */
export function readFrames(
  stream: Readable,
  maxBytes: () => number,
  onFrame: (frame: Frame | 'oversized') => void,
): void {
  let chunks: Buffer[] = [];
  let held = 0;
  let needed = HEAD_BYTES;
  stream.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    held += chunk.length;
    if (held < needed) return;
    let bytes = chunks.length === 1 ? chunk : Buffer.concat(chunks, held);
    for (needed = HEAD_BYTES; bytes.length >= HEAD_BYTES; needed = HEAD_BYTES) {
      const length = bytes.readUInt32LE(4);
      if (length > maxBytes()) {
        stream.destroy();
        return onFrame('oversized');
      }
      needed += length;
      if (bytes.length < needed) break;
      onFrame({ kind: bytes.readUInt32LE(0), body: bytes.subarray(HEAD_BYTES, needed) });
      bytes = bytes.subarray(needed);
    }
    held = bytes.length;
    chunks = held > 0 ? [bytes] : [];
  });
}

/** Copies, because a frame's body need not be aligned. */
export function doubles(body: Uint8Array): Float64Array {
  return new Float64Array(new Uint8Array(body).buffer, 0, Math.floor(body.length / 8));
}
