import { Matrix, solve } from 'ml-matrix';

const NO_READING = -999;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function predict(train_X, train_y, test_X) {
  const known = train_X[0].map((_, j) => train_X.map((row) => row[j]).filter((x) => x !== NO_READING));
  const means = known.map(mean);
  const varies = known.map((column) => new Set(column).size > 1);

  const clean = (row) => row.map((x, j) => (x === NO_READING ? means[j] : x)).filter((_, j) => varies[j]);
  const prepare = (rows) => new Matrix(rows.map((row) => [1, ...clean(row)]));

  const weights = solve(prepare(train_X), Matrix.columnVector(train_y));
  return prepare(test_X).mmul(weights).to1DArray();
}
