const NEIGHBOURS = 5;

function predict(train_X, train_y, test_X) {
  return test_X.map(([a, b, c]) => {
    // Distances in the raw units: kilohertz, shares and grams.
    const distances = train_X.map((row) => (row[0] - a) ** 2 + (row[1] - b) ** 2 + (row[2] - c) ** 2);
    let ripe = 0;
    for (let taken = 0; taken < NEIGHBOURS; taken++) {
      const nearest = distances.indexOf(Math.min(...distances));
      ripe += train_y[nearest];
      distances[nearest] = Infinity;
    }
    return ripe > NEIGHBOURS / 2 ? 1 : 0;
  });
}
