const STEP_SIZE = 0.1;
const STEPS = 200;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const dot = (a, b) => a.reduce((sum, value, j) => sum + value * b[j], 0);

// Returns a function that standardises any row with the statistics of these rows.
function fitScaler(rows) {
  const columns = rows[0].map((_, j) => rows.map((row) => row[j]));
  const means = columns.map(mean);
  const deviations = columns.map((column, j) => Math.sqrt(mean(column.map((x) => (x - means[j]) ** 2))));
  return (row) => row.map((x, j) => (x - means[j]) / deviations[j]);
}

function predict(train_X, train_y, test_X) {
  const scale = fitScaler(train_X);
  const prepare = (row) => [1, ...scale(row)];
  const X = train_X.map(prepare);
  let weights = X[0].map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const errors = X.map((row, i) => dot(row, weights) - train_y[i]);
    weights = weights.map((weight, j) => weight - STEP_SIZE * 2 * mean(X.map((row, i) => errors[i] * row[j])));
  }
  return test_X.map((row) => dot(prepare(row), weights));
}
