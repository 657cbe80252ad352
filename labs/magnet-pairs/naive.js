import { Matrix, solve } from 'ml-matrix';

const withBias = (rows) => new Matrix(rows.map((row) => [1, ...row]));

function predict(train_X, train_y, test_X) {
  // One straight boundary through the two readings.
  const weights = solve(withBias(train_X), Matrix.columnVector(train_y));
  const fitted = withBias(test_X).mmul(weights).to1DArray();
  return fitted.map((value) => (value >= 0.5 ? 1 : 0));
}
