// For linear algebra: import { Matrix, solve } from 'ml-matrix';

function predict(train_X, train_y, test_X) {
  // Each row holds 20 solder levels, from 0 to 9.
  // Return 1 (fails) or 0 for each test row.
  const commonest = Math.round(train_y.reduce((sum, y) => sum + y, 0) / train_y.length);
  return test_X.map(() => commonest);
}
