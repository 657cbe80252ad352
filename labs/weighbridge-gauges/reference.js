import { Matrix, solve } from 'ml-matrix';

const PENALTY = 1;

function predict(train_X, train_y, test_X) {
  // Centring takes care of the intercept, which must not be penalised.
  const xMean = new Matrix(train_X).mean('column');
  const yMean = Matrix.columnVector(train_y).mean();
  const X = new Matrix(train_X).subRowVector(xMean);
  const y = Matrix.columnVector(train_y).sub(yMean);

  const Xt = X.transpose();
  const ridge = Matrix.eye(X.columns).mul(PENALTY);
  const weights = solve(Xt.mmul(X).add(ridge), Xt.mmul(y));
  return new Matrix(test_X).subRowVector(xMean).mmul(weights).add(yMean).to1DArray();
}
