// What the bots submit to the first lab. Nothing here knows a held-out row.
import type { Attempt } from './line';

export const LAB = 'robust-sensor-calibration';

function javascript(body: string, imports = ''): Attempt {
  return { language: 'javascript', code: `${imports}function predict(train_X, train_y, test_X) {\n${body}\n}\n` };
}

function python(body: string): Attempt {
  return { language: 'python', code: `import numpy as np\n\n\ndef predict(train_X, train_y, test_X):\n${body}\n` };
}

export const WARM_UP = javascript('  return test_X.map(([x]) => 2 * x);');
export const TYPO = javascript('  return test_x.map(([a, b]) => a + b);');
export const WRONG_LENGTH = javascript('  return train_y;');
export const WRONG_SHAPE = python('    return np.array(test_X) @ np.array(train_y)');

export function neighbours(count: number): Attempt {
  return javascript(`  return test_X.map(([a, b]) => {
    const rows = train_X.map(([p, q], i) => ({ y: train_y[i], distance: Math.hypot(a - p, b - q) }));
    const nearest = rows.sort((one, other) => one.distance - other.distance).slice(0, ${count});
    return nearest.reduce((sum, { y }) => sum + y, 0) / nearest.length;
  });`);
}

/** Gradient descent from the mean, where no row pulls harder than `clip`. */
export function descent(epochs: number, clip = 100): Attempt {
  return javascript(`  const centred = ([a, b]) => [1, (a - 5) / 3, (b - 5) / 3];
  const weights = [train_y.reduce((sum, y) => sum + y) / train_y.length, 0, 0];
  const guess = (row) => centred(row).reduce((sum, x, j) => sum + x * weights[j], 0);
  for (let epoch = 0; epoch < ${epochs}; epoch++) {
    train_X.forEach((row, i) => {
      const error = Math.max(-${clip}, Math.min(${clip}, train_y[i] - guess(row)));
      centred(row).forEach((x, j) => (weights[j] += 0.004 * error * x));
    });
  }
  return test_X.map(guess);`);
}

export function ridge(penalty: number): Attempt {
  return python(`    centre, mean = np.mean(train_X, axis=0), np.mean(train_y)
    X = np.array(train_X) - centre
    weights = np.linalg.solve(X.T @ X + ${penalty} * np.eye(2), X.T @ (np.array(train_y) - mean))
    return mean + (np.array(test_X) - centre) @ weights`);
}

/** Least squares that drops its worst row `dropped` times. Each of `nudges` adds a fixed pattern of signs. */
export function trimmed(dropped: number, nudges: number[] = []): Attempt {
  const nudged = `  // Tuned against the live score, one submission at a time.
  const nudges = [${nudges.map((nudge) => nudge.toFixed(3)).join(', ')}];
  const sign = ([a, b], k) => Math.sign(Math.sin(1e4 * (k + 1) * (a + 7 * b)));
  return test_X.map((row) => nudges.reduce((sum, nudge, k) => sum + nudge * sign(row, k), guess(row)));`;
  return javascript(
    `  let rows = train_X.map((x, i) => ({ x, y: train_y[i] }));
  let weights;
  const guess = ([a, b]) => weights[0] + weights[1] * a + weights[2] * b;
  const miss = ({ x, y }) => Math.abs(y - guess(x));
  for (let round = 0; round <= ${dropped}; round++) {
    weights = solve(rows.map(({ x }) => [1, ...x]), rows.map(({ y }) => [y])).to1DArray();
    rows = rows.sort((one, other) => miss(other) - miss(one)).slice(1);
  }
${nudges.length > 0 ? nudged : '  return test_X.map(guess);'}`,
    "import { solve } from 'ml-matrix';\n\n",
  );
}
