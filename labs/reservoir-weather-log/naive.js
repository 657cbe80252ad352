import { Matrix, solve } from 'ml-matrix';

const withBias = (rows) => new Matrix(rows.map((row) => [1, ...row]));

function predict(train_X, train_y, test_X) {
  // Least squares on the values as they come, with the solver that tolerates a redundant column.
  const weights = solve(withBias(train_X), Matrix.columnVector(train_y), true);
  return withBias(test_X).mmul(weights).to1DArray();
}
