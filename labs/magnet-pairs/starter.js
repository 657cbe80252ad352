// For linear algebra: import { Matrix, solve } from 'ml-matrix';

function predict(train_X, train_y, test_X) {
  // Each row is [left_field_mt, right_field_mt].
  // Return 1 (attract) or 0 (repel) for each test row.
  const commonest = Math.round(train_y.reduce((sum, y) => sum + y, 0) / train_y.length);
  return test_X.map(() => commonest);
}
