import type { LabSpec } from '../labs/types';
import type { Picture } from '../protocol/coach';
import { roundScore } from '../rules/points';
import { deviation, mean } from '../rules/statistics';
import type { Matrix } from '../sandbox/types';

/** Up to `count` row numbers, spread over all the rows. */
export function spreadRows(rows: number, count: number): number[] {
  const taken = Math.min(rows, count);
  return Array.from({ length: taken }, (_, index) => Math.floor((index * rows) / taken));
}

/** The columns that hold a quantity, widest first. One-hot and constant columns have no unit to change. */
export function quantities({ rows, columns, values }: Matrix): { column: number; spread: number }[] {
  return Array.from({ length: columns }, (_, column) => {
    const cells = Array.from({ length: rows }, (_, row) => values[row * columns + column]!).filter(Number.isFinite);
    return new Set(cells).size > 2 ? [{ column, spread: deviation(cells) }] : [];
  })
    .flat()
    .sort((a, b) => b.spread - a.spread);
}

export function mapCells(matrix: Matrix, change: (value: number, column: number, row: number) => number): Matrix {
  const { columns, values } = matrix;
  return { ...matrix, values: values.map((value, cell) => change(value, cell % columns, Math.floor(cell / columns))) };
}

/** A movement this small is rounding. */
export const ROUNDING = 1e-6;

/**
 * How far each prediction moved, in standard deviations of the first set, so that one threshold suits every lab.
 * Among several classes there is no near or far: a change counts as it would between two equally common ones.
 */
export function movements({ classes }: LabSpec, before: number[], after: number[]): number[] {
  if (classes && classes.length > 2) return before.map((value, row) => (value === after[row] ? 0 : 2));
  const spread = Math.max(deviation(before), deviation(after) * 1e-3, Math.abs(mean(before)) * ROUNDING) || 1;
  return before.map((value, row) => Math.abs(after[row]! - value) / spread);
}

export function figure(value: number): string {
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e9)) return value.toExponential(1);
  return roundScore(value).toLocaleString('en-US', { maximumSignificantDigits: 4 });
}

/** One significant digit, for an amount that the reader has to keep in mind. */
export function roundAmount(value: number): number {
  return Number(value.toPrecision(1));
}

const isClass = (spec: LabSpec, predictions: number[]): boolean =>
  spec.classes !== undefined && predictions.every((value) => spec.classes?.[value] !== undefined);

/** "12 of 40 predictions changed…", with the row that moved furthest. */
export function describeChange(spec: LabSpec, before: number[], after: number[]): string {
  const moved = movements(spec, before, after);
  const worst = moved.indexOf(Math.max(...moved));
  const changed = `${moved.filter((size) => size > ROUNDING).length} of ${moved.length} predictions changed`;
  const [from, to] = [before[worst]!, after[worst]!];
  if (isClass(spec, [...before, ...after])) {
    return `${changed}. One went from “${spec.classes?.[from]}” to “${spec.classes?.[to]}”.`;
  }
  const average = mean(before.map((value, row) => Math.abs(after[row]! - value)));
  return `${changed}, by ${figure(average)} on average. One went from ${figure(from)} to ${figure(to)}.`;
}

export function pairs(xs: number[], ys: number[]): { x: number; y: number }[] {
  return xs.map((x, row) => ({ x, y: ys[row]! }));
}

/** Null for class numbers, whose points would hide each other in the corners. */
export function pictureOfChange(
  spec: LabSpec,
  [xLabel, before]: [string, number[]],
  [yLabel, after]: [string, number[]],
): Picture | null {
  if (isClass(spec, [...before, ...after])) return null;
  const caption = 'Each point is one prediction. A sound solution keeps them all on the dashed line.';
  return { caption, xLabel, yLabel, series: [{ label: 'Predictions', points: pairs(before, after) }] };
}
