import { describe, expect, test } from 'vitest';
import { PROBES, type Probe } from '@/server/labs/types';
import { useSandbox } from '../labs/authoring';
import { coach, drawBundled, findings } from './support';

const sandbox = useSandbox();
const drawn = new Map<string, ReturnType<typeof drawBundled>>();

function lab(slug: string) {
  if (!drawn.has(slug)) drawn.set(slug, drawBundled(sandbox(), slug));
  return drawn.get(slug)!;
}

/** numpy, with X, y and T as arrays, and `fit` for least squares with an intercept. */
const python = (...lines: string[]) => `import numpy as np
def ones(A): return np.column_stack([np.ones(len(A)), A])
def fit(A, y, B): return ones(B) @ np.linalg.lstsq(ones(A), y, rcond=None)[0]
def predict(train_X, train_y, test_X):
    X, y, T = np.array(train_X), np.array(train_y), np.array(test_X)
    ${lines.join('\n    ')}
`;

const nearest = (k: number, distance = 'Math.hypot(...a.map((v, j) => v - b[j]))') => `
  const distance = (a, b) => ${distance};
  function predict(X, y, T) {
    return T.map((row) => X.map((other, i) => [distance(row, other), y[i]]).sort((a, b) => a[0] - b[0])
      .slice(0, ${k}).reduce((sum, [, label]) => sum + label, 0) / ${k});
  }`;

/** The lab's own naive solution, in JavaScript. */
const NAIVE = 'naive';

const FAULTY: Record<Probe, [fault: string, slug: string, code: string][]> = {
  neighbours: [
    ['test rows standardised by themselves', 'apartment-energy', NAIVE],
    [
      'min-max scaling of each set',
      'apartment-energy',
      python('s = lambda A: (A - A.min(0)) / np.ptp(A, axis=0)', 'return fit(s(X), y, s(T))'),
    ],
    [
      'a scaler fitted to both sets together',
      'ripe-melons',
      python(
        's = np.vstack([X, T]).std(0)',
        'return [y[np.argsort((((X - t) / s) ** 2).sum(1))[:5]].mean() for t in T]',
      ),
    ],
    [
      'gaps filled from the test rows',
      'reservoir-weather-log',
      python('f = lambda A: np.where(A == -999, np.median(A, axis=0), A)', 'return fit(f(X), y, f(T))'),
    ],
  ],
  intercept: [
    ['normal equations with no bias column', 'bakery-oven-timer', NAIVE],
    ['a pseudoinverse of the raw columns', 'robust-sensor-calibration', python('return T @ np.linalg.pinv(X) @ y')],
    [
      'centred columns and uncentred labels',
      'apartment-energy',
      python('m = X.mean(0)', 'return (T - m) @ np.linalg.lstsq(X - m, y, rcond=None)[0]'),
    ],
  ],
  outlier: [
    ['least squares', 'late-deliveries', NAIVE],
    [
      'rows filtered by feature size',
      'robust-sensor-calibration',
      python('keep = (np.abs(X - X.mean(0)) < 2 * X.std(0)).all(1)', 'return fit(X[keep], y[keep], T)'),
    ],
    [
      'ridge regression',
      'robust-sensor-calibration',
      python('A = ones(X)', 'return ones(T) @ np.linalg.solve(A.T @ A + np.diag([0, 5, 5]), A.T @ y)'),
    ],
  ],
  units: [
    ['raw Euclidean distances', 'ripe-melons', NAIVE],
    [
      'unscaled gradient descent',
      'heating-bill-descent',
      python(
        'w = np.zeros(X.shape[1] + 1)',
        'for _ in range(200): w -= 0.5 / (X ** 2).sum(1).mean() * ones(X).T @ (ones(X) @ w - y) / len(y)',
        'return ones(T) @ w',
      ),
    ],
    [
      'raw Manhattan distances',
      'missed-appointments',
      nearest(15, 'a.reduce((sum, v, j) => sum + Math.abs(v - b[j]), 0)'),
    ],
  ],
  overfitting: [
    [
      'a polynomial of degree 15',
      'harbour-tide',
      python('return np.polyval(np.polyfit(X[:, 0] / 6 - 1, y, 15), T[:, 0] / 6 - 1)'),
    ],
    ['a tree grown to the end', 'orchid-survey', NAIVE],
    ['one nearest neighbour', 'harbour-tide', nearest(1)],
    [
      'the mean of the closest parcels',
      'parcel-tariff',
      python('d = np.abs((T[:, None] - X) / X.std(0)).sum(2)', 'return [y[row == row.min()].mean() for row in d]'),
    ],
  ],
  randomness: [
    [
      'centres picked at random',
      'neighbourhood-rents',
      python(
        'C = X[np.random.choice(len(X), 6, replace=False)]',
        'near = lambda A: ((A[:, None] - C) ** 2).sum(2).argmin(1)',
        'return [y[near(X) == k].mean() for k in near(T)]',
      ),
    ],
    [
      'random features',
      'harbour-tide',
      python(
        'w, b = np.random.default_rng().normal(size=(2, 3))',
        'return fit(np.sin(X * w + b), y, np.sin(T * w + b))',
      ),
    ],
    [
      'a random half of the rows',
      'harbour-tide',
      `${nearest(1).replace('predict', 'guess')}
      function predict(X, y, T) {
        const kept = X.map(() => Math.random() < 0.5);
        return guess(X.filter((_, i) => kept[i]), y.filter((_, i) => kept[i]), T);
      }`,
    ],
  ],
};

describe.each(PROBES)('the %s probe', (probe) => {
  test.each(FAULTY[probe])('finds %s', async (_fault, slug, code) => {
    const drawnLab = await lab(slug);
    const { [probe]: finding } = await coach(sandbox(), drawnLab, code === NAIVE ? drawnLab.naive.javascript! : code);
    expect(finding).toHaveProperty('observed');
    expect(JSON.stringify(finding)).not.toMatch(/NaN|undefined|Infinity|"[xy]":null/);
    const teacher = await lab(finding.lab.slug);
    expect(teacher.spec.title).toBe(finding.lab.title);
    expect(teacher.spec.probes).toContain(probe);
  });
});

test.each([
  ['adds noise', 'heating-bill-descent', python('return fit(X, y, T) + np.random.normal(0, y.std(), len(T))')],
  [
    'adds noise from the clock',
    'heating-bill-descent',
    python('import time', 'return fit(X, y, T) + np.random.default_rng(time.time_ns()).normal(0, y.std(), len(T))'),
  ],
  ['returns its rows in another order', 'apartment-energy', python('return np.sort(fit(X, y, T))')],
  [
    'fails on the altered rows',
    'apartment-energy',
    python('assert T.max() <= 1.2 * X.max() and y.min() < y.mean() / 1.3', 'return fit(X, y, T)'),
  ],
  ['models the logarithm of the label', 'apartment-energy', python('return np.exp(fit(X, np.log(y), T))')],
  [
    'screens its residuals only once',
    'robust-sensor-calibration',
    python('r = np.abs(y - fit(X, y, X))', 'keep = r <= 3 * np.median(r)', 'return fit(X[keep], y[keep], T)'),
  ],
])('code that %s is accused of nothing', async (_what, slug, code) => {
  expect(findings(await coach(sandbox(), await lab(slug), code))).toEqual([]);
});

test('a starter that gives every row one answer gets neither blame nor praise', async () => {
  const first = await lab('robust-sensor-calibration');
  expect(await coach(sandbox(), first, first.starter.javascript!)).toEqual({});
});

test('missing cells and one-hot columns are left as they are, and many rows are sampled', async () => {
  const rows = 30_000;
  const cells = Array.from({ length: rows }, (_, row) => [row % 7 ? (row * 37) % 101 : NaN, Number(row % 3 === 0)]);
  const training = {
    trainX: { rows, columns: 2, values: Float64Array.from(cells.flat()) },
    trainY: Float64Array.from(cells, ([x, flag]) => 5 + (x || 50) + 20 * flag),
  };
  const spec = {
    ...(await lab('apartment-energy')).spec,
    features: ['x', 'flag'],
    probes: ['neighbours', 'units', 'intercept'] as Probe[],
  };
  const filledFrom = (source: string) =>
    python(
      'assert len(X) + len(T) == 30000 or len(X) <= 2000',
      'assert set(X[:, 1]) | set(T[:, 1]) <= {0, 1}',
      `fill = lambda A: np.where(np.isnan(A), np.nanmean(${source}, axis=0), A)`,
      'return fit(fill(X), y, fill(T))',
    );
  expect(await coach(sandbox(), { spec, training }, filledFrom('X'))).toEqual({
    neighbours: 'passed',
    units: 'passed',
    intercept: 'passed',
  });
  expect(findings(await coach(sandbox(), { spec, training }, filledFrom('A')))).toEqual(['neighbours']);
});
