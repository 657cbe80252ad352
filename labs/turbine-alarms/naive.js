// The textbook search: every value is a cut, and every cut reads every row.
const MIN_LEAF = 20;

const meanLabel = (rows) => rows.reduce((sum, { y }) => sum + y, 0) / rows.length;

function impurity(rows) {
  const share = meanLabel(rows);
  return rows.length * share * (1 - share);
}

function bestSplit(rows) {
  let best = null;
  for (let j = 0; j < rows[0].x.length; j++) {
    for (const cut of new Set(rows.map(({ x }) => x[j]))) {
      const left = rows.filter(({ x }) => x[j] <= cut);
      const right = rows.filter(({ x }) => x[j] > cut);
      if (left.length < MIN_LEAF || right.length < MIN_LEAF) continue;
      const cost = impurity(left) + impurity(right);
      if (!best || cost < best.cost) best = { cost, j, cut, left, right };
    }
  }
  return best;
}

// Returns a function from a row to its prediction.
function grow(rows) {
  const split = impurity(rows) > 0 && bestSplit(rows);
  if (!split) {
    const commonest = Math.round(meanLabel(rows));
    return () => commonest;
  }
  const [left, right] = [grow(split.left), grow(split.right)];
  return (x) => (x[split.j] <= split.cut ? left(x) : right(x));
}

function predict(train_X, train_y, test_X) {
  const rows = train_X.map((x, i) => ({ x, y: train_y[i] }));
  return test_X.map(grow(rows));
}
