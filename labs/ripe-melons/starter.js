// For linear algebra: import { Matrix, solve } from 'ml-matrix';

function predict(train_X, train_y, test_X) {
  // Each row is [knock_khz, yellow_share, weight_g].
  // Return 1 (ripe) or 0 for each test row.
  const commonest = Math.round(train_y.reduce((sum, y) => sum + y, 0) / train_y.length);
  return test_X.map(() => commonest);
}
