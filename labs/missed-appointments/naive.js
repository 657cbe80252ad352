import { Matrix, solve } from 'ml-matrix';

const withBias = (rows) => new Matrix(rows.map((row) => [1, ...row]));

function predict(train_X, train_y, test_X) {
  const weights = solve(withBias(train_X), Matrix.columnVector(train_y));
  const fitted = withBias(test_X).mmul(weights).to1DArray();
  // A verdict where a probability was asked for: every mistake is made with certainty.
  return fitted.map((value) => (value >= 0.5 ? 1 : 0));
}
