const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function entropy(labels) {
  const share = mean(labels);
  if (share === 0 || share === 1) return 0;
  return -share * Math.log2(share) - (1 - share) * Math.log2(1 - share);
}

function predict(train_X, train_y, test_X) {
  const before = entropy(train_y);
  let best = { gain: -Infinity };
  for (let j = 0; j < train_X[0].length; j++) {
    for (const cut of new Set(train_X.map((row) => row[j]))) {
      const left = train_y.filter((_, i) => train_X[i][j] <= cut);
      const right = train_y.filter((_, i) => train_X[i][j] > cut);
      if (right.length === 0) continue;
      const gain = before - (left.length * entropy(left) + right.length * entropy(right)) / train_y.length;
      if (gain > best.gain) best = { gain, j, cut, left, right };
    }
  }
  const [left, right] = [Math.round(mean(best.left)), Math.round(mean(best.right))];
  return test_X.map((row) => (row[best.j] <= best.cut ? left : right));
}
