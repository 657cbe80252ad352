import { Matrix, solve } from 'ml-matrix';

const withBias = (rows) => new Matrix(rows.map((row) => [1, ...row]));
const fit = (rows, labels) => solve(withBias(rows), Matrix.columnVector(labels));
const apply = (weights, rows) => withBias(rows).mmul(weights).to1DArray();
const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];

function predict(train_X, train_y, test_X) {
  let weights = fit(train_X, train_y);
  // Each refit is bent less, so the next screening sees the wrong rows more clearly.
  for (let round = 0; round < 3; round++) {
    const residuals = apply(weights, train_X).map((fitted, i) => Math.abs(train_y[i] - fitted));
    const limit = 4 * median(residuals);
    const keep = (_, i) => residuals[i] <= limit;
    weights = fit(train_X.filter(keep), train_y.filter(keep));
  }
  return apply(weights, test_X);
}
