import { Matrix, solve } from 'ml-matrix';

const dot = (a, b) => a.reduce((sum, value, j) => sum + value * b[j], 0);

function predict(train_X, train_y, test_X) {
  const X = train_X.map((row) => [1, ...row]);
  let scale = X.map(() => 1);
  let weights;
  for (let round = 0; round < 30; round++) {
    const rows = X.map((row, i) => row.map((x) => x * scale[i]));
    const labels = train_y.map((y, i) => y * scale[i]);
    weights = solve(new Matrix(rows), Matrix.columnVector(labels)).to1DArray();
    // Dividing a row by the root of its error turns its squared error into an absolute one.
    scale = X.map((row, i) => 1 / Math.sqrt(Math.max(Math.abs(train_y[i] - dot(row, weights)), 0.01)));
  }
  return test_X.map((row) => dot([1, ...row], weights));
}
