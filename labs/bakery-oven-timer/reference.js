import { Matrix, solve } from 'ml-matrix';

const withBias = (rows) => new Matrix(rows.map((row) => [1, ...row]));

function predict(train_X, train_y, test_X) {
  const X = withBias(train_X);
  const Xt = X.transpose();
  // The normal equations: one weight for each feature, and one for the ones.
  const weights = solve(Xt.mmul(X), Xt.mmul(Matrix.columnVector(train_y)));
  return withBias(test_X).mmul(weights).to1DArray();
}
