export interface Scale {
  min: number;
  max: number;
  ticks: number[];
  /** Where a value falls, from 0 at `min` to 100 at `max`. */
  percent: (value: number) => number;
}

/** A linear scale that covers the finite values, with about `tickCount` ticks on round numbers. */
export function linearScale(values: Iterable<number>, tickCount = 5): Scale {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (Number.isFinite(value)) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  if (low > high) [low, high] = [0, 1];
  // Values that differ only by rounding error are one value, and get room on both sides.
  const flat = high - low <= Math.max(Math.abs(high) * 1e-9, 1e-100);
  const margin = flat ? Math.max(Math.abs(high) / 10, 1) : high / 25 - low / 25;
  const [min, max] = [low - margin, high + margin];

  const roughStep = max / tickCount - min / tickCount;
  const magnitude = 10 ** Math.floor(Math.log10(roughStep));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude * 1.4 >= roughStep) ?? 10);
  const first = Math.ceil(min / step);
  const ticks = Array.from({ length: Math.floor(max / step) - first + 1 || 0 }, (_, index) =>
    Number(((first + index) * step).toPrecision(12)),
  );
  return { min, max, ticks, percent: (value) => (100 * (value / 2 - min / 2)) / (max / 2 - min / 2) };
}

/** The same for positive values that span several powers of ten, with ticks on those powers. */
export function logScale(values: number[], tickCount = 5): Scale {
  const { min, max, ticks, percent } = linearScale(values.map(Math.log10), tickCount);
  return {
    min: 10 ** min,
    max: 10 ** max,
    ticks: ticks.filter(Number.isInteger).map((power) => 10 ** power),
    percent: (value) => percent(Math.log10(value)),
  };
}
