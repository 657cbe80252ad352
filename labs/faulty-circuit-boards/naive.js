// The search stops after the first few columns.
const COLUMNS_TRIED = 5;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function entropy(labels) {
  const share = mean(labels);
  if (share === 0 || share === 1) return 0;
  return -share * Math.log2(share) - (1 - share) * Math.log2(1 - share);
}

function predict(train_X, train_y, test_X) {
  let best = { after: Infinity };
  for (let j = 0; j < COLUMNS_TRIED; j++) {
    for (let cut = 0; cut < 9; cut++) {
      const left = train_y.filter((_, i) => train_X[i][j] <= cut);
      const right = train_y.filter((_, i) => train_X[i][j] > cut);
      const after = left.length * entropy(left) + right.length * entropy(right);
      if (after < best.after) best = { after, j, cut, left, right };
    }
  }
  const [left, right] = [Math.round(mean(best.left)), Math.round(mean(best.right))];
  return test_X.map((row) => (row[best.j] <= best.cut ? left : right));
}
