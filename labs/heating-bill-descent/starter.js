// For linear algebra: import { Matrix, solve } from 'ml-matrix';

function predict(train_X, train_y, test_X) {
  // Each row is [area_m2, occupants, age_years].
  // Return the heating kWh for each test row.
  const mean = train_y.reduce((sum, y) => sum + y, 0) / train_y.length;
  return test_X.map(() => mean);
}
