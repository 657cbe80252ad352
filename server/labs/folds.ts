import type { Matrix, Problem } from '../sandbox/types';

export type Training = Pick<Problem, 'trainX' | 'trainY'>;

export function pickRows({ columns, values }: Matrix, rows: number[]): Matrix {
  const picked = new Float64Array(rows.length * columns);
  rows.forEach((row, index) => picked.set(values.subarray(row * columns, (row + 1) * columns), index * columns));
  return { rows: rows.length, columns, values: picked };
}

/** Folds take every tenth row, so that rows sorted by label or by time are spread evenly. */
export function foldOf(
  { trainX, trainY }: Training,
  fold: number,
  folds: number,
): { problem: Problem; labels: number[] } {
  const [kept, left]: [number[], number[]] = [[], []];
  for (let row = 0; row < trainX.rows; row++) (row % folds === fold ? left : kept).push(row);
  const labelsOf = (rows: number[]): number[] => rows.map((row) => trainY[row] ?? NaN);
  return {
    problem: {
      trainX: pickRows(trainX, kept),
      trainY: Float64Array.from(labelsOf(kept)),
      testX: pickRows(trainX, left),
    },
    labels: labelsOf(left),
  };
}
