// Runs inside QuickJS, before the player's code and with no more trust than it. Returns the host's entry points.
export default function start(print, matrixLibrary) {
  const { stringify, parse } = JSON;
  const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

  function show(value, depth = 0) {
    if (typeof value === 'string') return depth === 0 ? value : stringify(value);
    if (typeof value === 'function') return `[Function ${value.name}]`;
    if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
    if (depth > 3) return '...';
    if (value instanceof matrixLibrary.AbstractMatrix) return `Matrix ${show(value.to2DArray(), depth + 1)}`;
    if (value instanceof Map || value instanceof Set) return `${value.constructor.name} ${show([...value], depth + 1)}`;
    if (isList(value)) return `[${Array.from(value, (item) => show(item, depth + 1)).join(', ')}]`;
    return `{ ${Object.entries(value)
      .map(([key, item]) => `${key}: ${show(item, depth + 1)}`)
      .join(', ')} }`;
  }

  let printing = true;
  function log(...values) {
    if (printing) printing = print(`${values.map((value) => show(value)).join(' ')}\n`);
  }
  globalThis.console = { log, info: log, warn: log, error: log, debug: log, table: log, dir: log };
  globalThis.require = (name) => {
    if (name === 'ml-matrix') return matrixLibrary;
    throw new Error(`Cannot import '${name}'. Only 'ml-matrix' is available.`);
  };

  // A counter passed through MurmurHash3's finaliser.
  let counter = 0;
  function mix(bits) {
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return bits ^ (bits >>> 16);
  }
  Math.random = function random() {
    counter = (counter + 0x9e3779b9) | 0;
    return (mix(counter) >>> 0) / 2 ** 32;
  };

  function describe(value) {
    if (value === null || value === undefined) return String(value);
    if (typeof value === 'string') return `the text ${stringify(value.slice(0, 30))}`;
    if (typeof value === 'number') return 'a single number';
    return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
  }

  // A row that is written as a literal is made at its full size, twice as fast as one that grows.
  function table(numbers, at, rows, columns) {
    const row = `[${'numbers[at++],'.repeat(columns)}]`;
    const body = `const table = []; for (let i = 0; i < ${rows}; i++) table[i] = ${row}; return table;`;
    return Function('numbers', 'at', body)(numbers, at);
  }

  return {
    unpack(buffer, seed, trainRows, testRows, columns) {
      counter = mix(seed);
      const numbers = new Float64Array(buffer);
      const labelsAt = trainRows * columns;
      return [
        table(numbers, 0, trainRows, columns),
        Array.from(numbers.subarray(labelsAt, labelsAt + trainRows)),
        table(numbers, labelsAt + trainRows, testRows, columns),
      ];
    },
    parse,
    invoke: (target, args) => target(...args),
    stringify: (value) => stringify(value) ?? 'null',

    /** The predictions as a buffer of doubles, or else a report, as JSON, of what is wrong with them. */
    pack(value, rows) {
      if (value === undefined || value === null) return stringify({ problem: 'nothing' });
      if (value instanceof matrixLibrary.AbstractMatrix) {
        value = value.rows === 1 && rows > 1 ? value.getRow(0) : value.to2DArray();
      }
      if (!isList(value)) return stringify({ problem: 'not-a-list', found: describe(value) });
      if (value.length !== rows) return stringify({ problem: 'length', length: value.length });
      const predictions = new Float64Array(rows);
      for (let index = 0; index < rows; index++) {
        let item = value[index];
        if (typeof item !== 'number') {
          if (isList(item) && item.length !== 1) return stringify({ problem: 'nested', index, length: item.length });
          if (isList(item)) item = item[0];
          if (!['number', 'boolean', 'bigint'].includes(typeof item)) {
            return stringify({ problem: 'not-a-number', index, found: describe(item) });
          }
          item = Number(item);
        }
        predictions[index] = item;
      }
      return predictions.buffer;
    },

    explain: (error) =>
      stringify(
        error instanceof Error
          ? { headline: `${error.name}: ${error.message}`.slice(0, 8000), stack: String(error.stack).slice(0, 20000) }
          : { headline: `Uncaught ${show(error, 1)}`.slice(0, 8000), stack: '' },
      ),
  };
}
