import { Matrix, solve } from 'ml-matrix';

// Each set of rows is standardised with its own statistics.
function prepare(rows) {
  const scaled = new Matrix(rows).center('column').scale('column');
  return scaled.addColumn(0, new Array(rows.length).fill(1));
}

function predict(train_X, train_y, test_X) {
  const weights = solve(prepare(train_X), Matrix.columnVector(train_y));
  return prepare(test_X).mmul(weights).to1DArray();
}
