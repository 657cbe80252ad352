import { Matrix, solve } from 'ml-matrix';

const expand = (rows) => new Matrix(rows.map(([left, right]) => [1, left, right, left * right]));

function predict(train_X, train_y, test_X) {
  const weights = solve(expand(train_X), Matrix.columnVector(train_y));
  const fitted = expand(test_X).mmul(weights).to1DArray();
  return fitted.map((value) => (value >= 0.5 ? 1 : 0));
}
