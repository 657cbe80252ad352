/** A 53-bit hash of each row, which is far cheaper than a string for each. Equal rows have equal keys. */
export function rowKeys(columns: Float64Array[], rowCount: number): Float64Array {
  const high = new Uint32Array(rowCount).fill(0x9e3779b9);
  const low = new Uint32Array(rowCount).fill(0x7f4a7c15);
  const cell = new Float64Array(1);
  const words = new Uint32Array(cell.buffer);
  for (const column of columns) {
    for (let row = 0; row < rowCount; row++) {
      // NaN has many bit patterns and zero has two.
      cell[0] = Number.isNaN(column[row]) ? Infinity : column[row]! + 0;
      high[row] = scramble(scramble(high[row]! ^ words[0]!) + words[1]!);
      low[row] = scramble(scramble(low[row]! + words[1]!) ^ words[0]! ^ high[row]!);
    }
  }
  return Float64Array.from(high, (word, row) => (word >>> 11) * 2 ** 32 + low[row]!);
}

/** MurmurHash3's finaliser: a one-to-one mix of 32 bits. */
export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
