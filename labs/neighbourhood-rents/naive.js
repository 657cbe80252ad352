import { Matrix, solve } from 'ml-matrix';

const withBias = (rows) => new Matrix(rows.map((row) => [1, ...row]));

function predict(train_X, train_y, test_X) {
  // Assumes that rent rises steadily in some direction on the map.
  const weights = solve(withBias(train_X), Matrix.columnVector(train_y));
  return withBias(test_X).mmul(weights).to1DArray();
}
