// Raw columns, with a step small enough not to diverge.
const STEP_SIZE = 0.00005;
const STEPS = 200;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const dot = (a, b) => a.reduce((sum, value, j) => sum + value * b[j], 0);

function predict(train_X, train_y, test_X) {
  const X = train_X.map((row) => [1, ...row]);
  let weights = X[0].map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const errors = X.map((row, i) => dot(row, weights) - train_y[i]);
    weights = weights.map((weight, j) => weight - STEP_SIZE * 2 * mean(X.map((row, i) => errors[i] * row[j])));
  }
  return test_X.map((row) => dot([1, ...row], weights));
}
