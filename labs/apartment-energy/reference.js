import { Matrix, solve } from 'ml-matrix';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

// Returns a function that standardises any row with the statistics of these rows.
function fitScaler(rows) {
  const columns = rows[0].map((_, j) => rows.map((row) => row[j]));
  const means = columns.map(mean);
  const deviations = columns.map((column, j) => Math.sqrt(mean(column.map((x) => (x - means[j]) ** 2))));
  return (row) => row.map((x, j) => (x - means[j]) / deviations[j]);
}

function predict(train_X, train_y, test_X) {
  // The scaler is part of the model: learn it once, from the training rows.
  const scale = fitScaler(train_X);
  const prepare = (rows) => new Matrix(rows.map((row) => [1, ...scale(row)]));
  const weights = solve(prepare(train_X), Matrix.columnVector(train_y));
  return prepare(test_X).mmul(weights).to1DArray();
}
