import { Matrix, solve } from 'ml-matrix';

// Training error keeps falling as the degree rises, so it always picks the highest on offer.
const DEGREE = 20;

const powers = (rows) =>
  new Matrix(rows.map(([hour]) => Array.from({ length: DEGREE + 1 }, (_, power) => (hour / 6 - 1) ** power)));

function predict(train_X, train_y, test_X) {
  const weights = solve(powers(train_X), Matrix.columnVector(train_y));
  return powers(test_X).mmul(weights).to1DArray();
}
