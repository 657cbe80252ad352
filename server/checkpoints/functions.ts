export type Item = number | string | boolean;
export type Value = Item | Item[];

/** A whole number from `low` to `high`, both possible. */
export type Random = (low: number, high: number) => number;

export function asNumber(value: Value | undefined): number {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  throw new TypeError(value === undefined ? 'a number is missing' : `${JSON.stringify(value)} is not a number`);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.map(() => left.splice(random(0, left.length - 1), 1)[0]!);
}

const numbers = (values: Value[]): number[] => values.flat().map(asNumber);
const sum = (list: number[]): number => list.reduce((total, value) => total + value, 0);
const mean = (list: number[]): number => sum(list) / list.length;
const variance = (list: number[]): number => mean(list.map((value) => (value - mean(list)) ** 2));

function entropy(counts: number[]): number {
  const shares = counts.filter((count) => count !== 0).map((count) => count / sum(counts));
  return sum(shares.map((share) => -share * Math.log2(share)));
}

/** Applies to a number, or to each number of a list. */
export function each(value: Value | undefined, change: (value: number) => number): Value {
  return Array.isArray(value) ? value.map((item) => change(asNumber(item))) : change(asNumber(value));
}

function drawInteger([low, high]: Value[], random: Random): number {
  const [from, to] = [asNumber(low), asNumber(high)];
  if (Number.isInteger(from) && Number.isInteger(to) && from <= to && to - from < 2 ** 32) return random(from, to);
  throw new RangeError(`int(${from}, ${to}) needs two whole numbers, the smaller first`);
}

type Builtin = (values: Value[], random: Random) => Value | undefined;

/** All that a formula can call. */
export const FUNCTIONS = new Map<string, Builtin>(
  Object.entries<Builtin>({
    int: drawInteger,
    pick: (values, random) => shuffled(values.flat(), random)[0],
    shuffle: (values, random) => shuffled(values.flat(), random),
    abs: ([value]) => each(value, Math.abs),
    sqrt: ([value]) => each(value, Math.sqrt),
    ln: ([value]) => each(value, Math.log),
    log2: ([value]) => each(value, Math.log2),
    exp: ([value]) => each(value, Math.exp),
    floor: ([value]) => each(value, Math.floor),
    ceil: ([value]) => each(value, Math.ceil),
    round: ([value, decimals = 0]) =>
      each(value, (number) => Math.round(number * 10 ** asNumber(decimals)) / 10 ** asNumber(decimals)),
    min: (values) => Math.min(...numbers(values)),
    max: (values) => Math.max(...numbers(values)),
    argmin: (values) => numbers(values).indexOf(Math.min(...numbers(values))),
    sum: (values) => sum(numbers(values)),
    mean: (values) => mean(numbers(values)),
    variance: (values) => variance(numbers(values)),
    entropy: (values) => entropy(numbers(values)),
    count: (values) => values.flat().length,
    sort: (values) => numbers(values).sort((a, b) => a - b),
    slice: ([list = [], from, to]) => [list].flat().slice(asNumber(from), to === undefined ? to : asNumber(to)),
  }),
);
