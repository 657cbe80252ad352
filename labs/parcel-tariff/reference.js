const MAX_DEPTH = 4;

const meanLabel = (rows) => rows.reduce((sum, { y }) => sum + y, 0) / rows.length;

function spread(rows) {
  const mean = meanLabel(rows);
  return rows.reduce((sum, { y }) => sum + (y - mean) ** 2, 0);
}

function bestSplit(rows) {
  let best = null;
  for (let j = 0; j < rows[0].x.length; j++) {
    for (const cut of new Set(rows.map(({ x }) => x[j]))) {
      const left = rows.filter(({ x }) => x[j] <= cut);
      const right = rows.filter(({ x }) => x[j] > cut);
      if (right.length === 0) continue;
      const cost = spread(left) + spread(right);
      if (!best || cost < best.cost) best = { cost, j, cut, left, right };
    }
  }
  return best;
}

// Returns a function from a row to its prediction.
function grow(rows, depth) {
  const split = depth < MAX_DEPTH && bestSplit(rows);
  if (!split) {
    const mean = meanLabel(rows);
    return () => mean;
  }
  const [left, right] = [grow(split.left, depth + 1), grow(split.right, depth + 1)];
  return (x) => (x[split.j] <= split.cut ? left(x) : right(x));
}

function predict(train_X, train_y, test_X) {
  const rows = train_X.map((x, i) => ({ x, y: train_y[i] }));
  return test_X.map(grow(rows, 0));
}
