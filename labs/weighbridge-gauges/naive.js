import { Matrix, solve } from 'ml-matrix';

const withBias = (rows) => new Matrix(rows.map((row) => [1, ...row]));

function predict(train_X, train_y, test_X) {
  // Nothing keeps these weights small.
  const weights = solve(withBias(train_X), Matrix.columnVector(train_y));
  return withBias(test_X).mmul(weights).to1DArray();
}
