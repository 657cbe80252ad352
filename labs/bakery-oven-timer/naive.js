import { Matrix, solve } from 'ml-matrix';

function predict(train_X, train_y, test_X) {
  // The normal equations with no column of ones.
  const X = new Matrix(train_X);
  const Xt = X.transpose();
  const weights = solve(Xt.mmul(X), Xt.mmul(Matrix.columnVector(train_y)));
  return new Matrix(test_X).mmul(weights).to1DArray();
}
