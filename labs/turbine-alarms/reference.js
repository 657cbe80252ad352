const BUCKETS = 32;
const LEAVES = 16;

const impurity = (count, alarms) => (alarms * (count - alarms)) / Math.max(count, 1);

// Returns a function from a value of this column to its bucket.
function fitBuckets(column) {
  const low = column.reduce((a, b) => Math.min(a, b));
  const width = (column.reduce((a, b) => Math.max(a, b)) - low) / BUCKETS;
  return (x) => Math.min(Math.floor((x - low) / width), BUCKETS - 1);
}

// Searches for the leaf's best split once, and keeps it. `rows` holds row numbers.
function makeLeaf(columns, y, rows) {
  const total = rows.reduce((sum, i) => sum + y[i], 0);
  const leaf = { rows, label: Math.round(total / rows.length), gain: 0 };
  columns.forEach((column, j) => {
    const [counts, alarms] = [new Array(BUCKETS).fill(0), new Array(BUCKETS).fill(0)];
    for (const i of rows) {
      counts[column[i]] += 1;
      alarms[column[i]] += y[i];
    }
    // Running totals give the left side of each cut in turn.
    for (let cut = 0, count = 0, alarm = 0; cut < BUCKETS; cut++) {
      count += counts[cut];
      alarm += alarms[cut];
      const after = impurity(count, alarm) + impurity(rows.length - count, total - alarm);
      const gain = impurity(rows.length, total) - after;
      if (gain > leaf.gain) Object.assign(leaf, { gain, j, cut });
    }
  });
  return leaf;
}

function predict(train_X, train_y, test_X) {
  const raw = train_X[0].map((_, j) => train_X.map((row) => row[j]));
  const bucket = raw.map(fitBuckets);
  const columns = raw.map((column, j) => column.map(bucket[j]));

  const root = makeLeaf(columns, train_y, [...train_y.keys()]);
  const leaves = [root];
  while (leaves.length < LEAVES && leaves.at(-1).gain > 0) {
    const node = leaves.pop();
    const sides = [[], []];
    for (const i of node.rows) sides[columns[node.j][i] > node.cut ? 1 : 0].push(i);
    node.children = sides.map((rows) => makeLeaf(columns, train_y, rows));
    leaves.push(...node.children);
    leaves.sort((a, b) => a.gain - b.gain);
  }

  return test_X.map((row) => {
    let node = root;
    while (node.children) node = node.children[bucket[node.j](row[node.j]) > node.cut ? 1 : 0];
    return node.label;
  });
}
