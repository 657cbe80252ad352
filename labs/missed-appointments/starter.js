// For linear algebra: import { Matrix, solve } from 'ml-matrix';

function predict(train_X, train_y, test_X) {
  // Each row is [days_booked_ahead, travel_minutes, past_visits].
  // Return the probability of a missed appointment for each test row.
  const share = train_y.reduce((sum, y) => sum + y, 0) / train_y.length;
  return test_X.map(() => share);
}
