/**
 * A lab whose scores can be worked out by eye. The label is x on training and live rows, and x + 1 on final rows, so
 * `off(d)` scores d² live and (d - 1)² final. The starter is `off(10)`: 100 live, 81 final. The target is 4; gold is 1.
 */
export function lineLab({ finalRows = 40, source = 'uploaded', yaml = '' } = {}) {
  const rows = (count: number, from: number, shift: number) =>
    Array.from({ length: count }, (_, i) => [from + i, from + i + shift]);
  const sets = { train: rows(20, 0, 0), live: rows(20, 7_000, 0), final: rows(finalRows, 9_000, 1) };
  const csv = Object.entries(sets).flatMap(([set, list]) => list.map((row) => `${row},${set}\n`));
  return {
    'lab.yaml': `title: Line\nmetric: mse\ntarget: 4\ngold: 1\npoints: 10\nminutes: 10\nfeatures: [x]\nlabel: y\n${yaml}`,
    'lesson.md': '## Brief\nThe brief.\n## Hint\nThe hint.\n## Walkthrough\nThe walkthrough.\n',
    'starter.js': off(10),
    'starter.py': 'def predict(train_X, train_y, test_X):\n    return [x + 10 for [x] in test_X]\n',
    'reference.js': `// The reference.\n${off(0.5)}`,
    ...(source === 'uploaded'
      ? { 'data.csv': `x,y,set\n${csv.join('')}` }
      : { 'generator.ts': `export function generate() { return { ...${JSON.stringify(sets)}, facts: {} }; }` }),
  };
}

export function off(by: number, before = '') {
  return `function predict(trainX, trainY, testX) {\n  ${before}\n  return testX.map(([x]) => x + ${by});\n}\n`;
}

/** Spends about this much CPU, whatever the machine. */
export function busy(ms: number) {
  return `for (const until = Date.now() + ${ms}; Date.now() < until; );`;
}

/** Adds 4 to every held-out label, so that `off(4)` becomes what `off(0)` was. */
export function shiftedLineLab() {
  const files: Record<string, string> = { ...lineLab(), 'reference.js': off(4.5) };
  files['data.csv'] = files['data.csv'].replace(/,(\d+),(live|final)/g, (_, y, set) => `,${Number(y) + 4},${set}`);
  return files;
}
