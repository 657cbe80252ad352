const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const dot = (a, b) => a.reduce((sum, value, j) => sum + value * b[j], 0);
const sigmoid = (z) => 1 / (1 + Math.exp(-z));

// Returns a function that standardises any row with the statistics of these rows.
function fitScaler(rows) {
  const columns = rows[0].map((_, j) => rows.map((row) => row[j]));
  const means = columns.map(mean);
  const deviations = columns.map((column, j) => Math.sqrt(mean(column.map((x) => (x - means[j]) ** 2))));
  return (row) => row.map((x, j) => (x - means[j]) / deviations[j]);
}

function fitLogistic(X, y) {
  const weights = X[0].map(() => 0);
  for (let step = 0; step < 100; step++) {
    const gradient = weights.map(() => 0);
    X.forEach((row, i) => {
      const error = sigmoid(dot(row, weights)) - y[i];
      for (let j = 0; j < row.length; j++) gradient[j] += (error * row[j]) / X.length;
    });
    gradient.forEach((slope, j) => (weights[j] -= 2 * slope));
  }
  return weights;
}

function predict(train_X, train_y, test_X) {
  const scale = fitScaler(train_X);
  const prepare = (row) => [1, ...scale(row)];
  const weights = fitLogistic(train_X.map(prepare), train_y);
  // These probabilities are cut at 0.5, which a rare class seldom reaches.
  return test_X.map((row) => sigmoid(dot(prepare(row), weights)));
}
