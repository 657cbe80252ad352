const CLUSTERS = 6;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const distances = ([east, north], centres) => centres.map((centre) => Math.hypot(east - centre[0], north - centre[1]));

function nearest(row, centres) {
  const gaps = distances(row, centres);
  return gaps.indexOf(Math.min(...gaps));
}

// Sorts `values`, one for each row of X, into one list for each centre.
function byCluster(values, X, centres) {
  const groups = centres.map(() => []);
  X.forEach((row, i) => groups[nearest(row, centres)].push(values[i]));
  return groups;
}

function kMeans(X) {
  // Starting each centre far from the others keeps two from sharing a cluster.
  let centres = [X[0]];
  while (centres.length < CLUSTERS) {
    const gaps = X.map((row) => Math.min(...distances(row, centres)));
    centres.push(X[gaps.indexOf(Math.max(...gaps))]);
  }
  for (let round = 0; round < 10; round++) {
    centres = byCluster(X, X, centres).map((rows) => [0, 1].map((j) => mean(rows.map((row) => row[j]))));
  }
  return centres;
}

function predict(train_X, train_y, test_X) {
  const centres = kMeans(train_X);
  const rents = byCluster(train_y, train_X, centres).map(mean);
  return test_X.map((row) => rents[nearest(row, centres)]);
}
