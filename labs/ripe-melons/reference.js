const NEIGHBOURS = 5;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

// Returns a function that standardises any row with the statistics of these rows.
function fitScaler(rows) {
  const columns = rows[0].map((_, j) => rows.map((row) => row[j]));
  const means = columns.map(mean);
  const deviations = columns.map((column, j) => Math.sqrt(mean(column.map((x) => (x - means[j]) ** 2))));
  return (row) => row.map((x, j) => (x - means[j]) / deviations[j]);
}

function vote(X, y, [a, b, c]) {
  const distances = X.map((row) => (row[0] - a) ** 2 + (row[1] - b) ** 2 + (row[2] - c) ** 2);
  const votes = [];
  // Taking the nearest a few times is quicker than sorting every row.
  while (votes.length < NEIGHBOURS) {
    const nearest = distances.indexOf(Math.min(...distances));
    votes.push(y[nearest]);
    distances[nearest] = Infinity;
  }
  return mean(votes) > 0.5 ? 1 : 0;
}

function predict(train_X, train_y, test_X) {
  const scale = fitScaler(train_X);
  const X = train_X.map(scale);
  return test_X.map((row) => vote(X, train_y, scale(row)));
}
