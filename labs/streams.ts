// What a lab's generator is given. This file runs beside the generator in the JavaScript sandbox, so it imports nothing.

export interface Random {
  uniform(low?: number, high?: number): number;
  normal(mean?: number, deviation?: number): number;
  /** Both ends are possible. */
  integer(low: number, high: number): number;
  chance(probability: number): boolean;
  /** `count` different positions below `size`, in rising order. */
  positions(count: number, size: number): number[];
}

export interface SetStreams {
  features: Random;
  noise: Random;
  order: Random;
}

export interface RowSet extends SetStreams {
  /** Makes `count` rows, rounded to six significant digits so that the table shows what the code gets. */
  rows(count: number, row: (streams: SetStreams, index: number) => number[]): number[][];
}

export interface Streams {
  coefficients: Random;
  train: RowSet;
  live: RowSet;
  final: RowSet;
}

/** A row is its features followed by its label. */
export interface Generated {
  train: number[][];
  live: number[][];
  final: number[][];
  facts?: Record<string, string | number>;
}

/** 128 bits, as four 32-bit words. */
export type Key = [number, number, number, number];
export type SetKeys = Record<keyof SetStreams, Key>;
export type Keys = { coefficients: Key } & Record<'train' | 'live' | 'final', SetKeys>;

/** The sfc32 generator, whose 32-bit steps stay quick in an interpreter. */
function createRandom([a, b, c, counter]: Key): Random {
  /** Strictly between 0 and 1, so its logarithm is finite. */
  const next = (): number => {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return ((word >>> 0) + 0.5) / 4294967296;
  };
  return {
    uniform: (low = 0, high = 1) => low + (high - low) * next(),
    normal: (mean = 0, deviation = 1) =>
      mean + deviation * Math.sqrt(-2 * Math.log(next())) * Math.cos(2 * Math.PI * next()),
    integer: (low, high) => low + Math.floor((high - low + 1) * next()),
    chance: (probability) => next() < probability,
    positions(count, size) {
      const chosen: number[] = [];
      for (let position = 0; position < size; position++) {
        if (next() * (size - position) < count - chosen.length) chosen.push(position);
      }
      return chosen;
    },
  };
}

function createSet(keys: SetKeys): RowSet {
  const streams = {
    features: createRandom(keys.features),
    noise: createRandom(keys.noise),
    order: createRandom(keys.order),
  };
  const round = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  return {
    ...streams,
    rows: (count, row) => Array.from({ length: count }, (_, index) => row(streams, index).map(round)),
  };
}

export function createStreams(keys: Keys): Streams {
  return {
    coefficients: createRandom(keys.coefficients),
    train: createSet(keys.train),
    live: createSet(keys.live),
    final: createSet(keys.final),
  };
}
