import type { Language } from '../../rules/verdicts';
import type { Prediction } from './starters';

export const MODELS = ['linear', 'neighbours'] as const;
export type Model = (typeof MODELS)[number];

export interface Shape {
  prediction: Prediction;
  trainRows: number;
  testRows: number;
  features: number;
  classes: number;
  /** Whether a rare class counts as much as a common one, as it does for F1. */
  balanced: boolean;
}

/** Steps of an inner loop that take the JavaScript sandbox about a second. */
const WORK = 8_000_000;
const FEWEST_ROWS = 100;
const ROWS_A_FEATURE = 5;
const STEPS = 100;

/** The body of `predict` once `X`, `y` and `test` are standardised, and how many training rows it has time for. */
interface Method extends Record<Language, string> {
  name: string;
  affordableRows: number;
}

function ridge({ features }: Shape): Method {
  return {
    name: 'Ridge regression',
    affordableRows: WORK / features ** 2,
    python: `    # A small penalty keeps the equations solvable when columns repeat each other.
    weights = np.linalg.solve(X.T @ X + 0.1 * np.eye(X.shape[1]), X.T @ (y - y.mean()))
    return y.mean() + test @ weights`,
    javascript: `  // A small penalty keeps the equations solvable when columns repeat each other.
  const centre = mean(y);
  const columns = X[0].map((_, j) => X.map((row) => row[j]));
  const gram = columns.map((a, i) => columns.map((b, j) => dot(a, b) + (i === j ? 0.1 : 0)));
  const centred = y.map((label) => label - centre);
  const weights = solve(gram, Matrix.columnVector(columns.map((column) => dot(column, centred)))).to1DArray();
  return test.map((row) => centre + dot(row, weights));`,
  };
}

function logistic({ features, classes, prediction, balanced }: Shape): Method {
  const isClass = prediction === 'class';
  // Correlated columns add up to a steeper slope, which a long step would overshoot.
  const rate = Math.min(1, 3 / Math.sqrt(features)).toPrecision(1);
  const why = 'F1 cares about rare classes, so each class gets the same total weight.';
  return {
    name: 'Logistic regression, fitted by gradient descent',
    affordableRows: (2 * WORK) / (STEPS * classes * (features + 10)),
    python: `    X, test = (np.column_stack([np.ones(len(rows)), rows]) for rows in (X, test))
    wanted = np.eye(${classes})[y.astype(int)]
${balanced ? `    # ${why}\n    share = 1 / (${classes} * wanted @ wanted.sum(axis=0))[:, None]` : '    share = 1 / len(y)'}
    weights = np.zeros((X.shape[1], ${classes}))

    def probabilities(rows):
        scores = rows @ weights
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)

    rate = ${rate}
    for _ in range(${STEPS}):
        weights -= rate * X.T @ (share * (probabilities(X) - wanted))
    return probabilities(test)${isClass ? '.argmax(axis=1)' : '[:, 1]'}`,
    javascript: `  const withBias = (row) => [1, ...row];
  const rows = X.map(withBias);
${
  balanced
    ? `  // ${why}
  const counts = Array.from({ length: ${classes} }, (_, c) => y.filter((label) => label === c).length);
  const shares = y.map((label) => 1 / (${classes} * counts[label]));`
    : '  const shares = y.map(() => 1 / y.length);'
}
  const columns = rows[0].map((_, j) => rows.map((row) => row[j]));
  let weights = Array.from({ length: ${classes} }, () => columns.map(() => 0));

  function probabilities(row) {
    const scores = weights.map((classWeights) => dot(row, classWeights));
    const top = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - top));
    const total = odds.reduce((sum, odd) => sum + odd);
    return odds.map((odd) => odd / total);
  }

  const rate = ${rate};
  for (let step = 0; step < ${STEPS}; step++) {
    const fitted = rows.map(probabilities);
    weights = weights.map((classWeights, c) => {
      const errors = fitted.map((p, i) => shares[i] * (p[c] - (y[i] === c ? 1 : 0)));
      return classWeights.map((weight, j) => weight - rate * dot(columns[j], errors));
    });
  }
  return test.map((row) => probabilities(withBias(row))).map((p) => ${isClass ? 'p.indexOf(Math.max(...p))' : 'p[1]'});`,
  };
}

function neighbours({ features, classes, prediction, testRows, trainRows }: Shape): Method {
  const k = Math.max(1, Math.min(9, Math.round(Math.sqrt(trainRows) / 2)));
  const summaries: Record<Prediction, Record<Language, string>> = {
    number: { python: 'nearest.mean()', javascript: 'return mean(nearest);' },
    class: {
      python: 'np.bincount(nearest.astype(int)).argmax()',
      javascript: `const votes = Array.from({ length: ${classes} }, (_, c) => nearest.filter((label) => label === c).length);
    return votes.indexOf(Math.max(...votes));`,
    },
    probability: {
      python: `(nearest.sum() + 0.5) / ${k + 1}`,
      javascript: `return (${k} * mean(nearest) + 0.5) / ${k + 1};`,
    },
  };
  return {
    name: `The ${k} nearest neighbours`,
    affordableRows: (2 * WORK) / (testRows * (features + 20)),
    python: `    predictions = []
    for row in test:
        distances = ((X - row) ** 2).sum(axis=1)
        nearest = y[np.argsort(distances, kind="stable")[:${k}]]
        predictions.append(${summaries[prediction].python})
    return predictions`,
    javascript: `  // The test row's own length is the same for every neighbour, so the distances leave it out.
  const lengths = X.map((other) => dot(other, other));
  return test.map((row) => {
    const distances = X.map((other, i) => lengths[i] - 2 * dot(row, other));
    const order = [...distances.keys()].sort((a, b) => distances[a] - distances[b]);
    const nearest = order.slice(0, ${k}).map((i) => y[i]);
    ${summaries[prediction].javascript}
  });`,
  };
}

/** The same method in both languages. Categories are already 0 or 1, so they need nothing special. */
export function writeReferences(model: Model, shape: Shape): Record<Language, string> {
  const method =
    model === 'neighbours' ? neighbours(shape) : shape.prediction === 'number' ? ridge(shape) : logistic(shape);
  const usedRows = Math.max(FEWEST_ROWS, ROWS_A_FEATURE * shape.features, method.affordableRows);
  const share = Number((usedRows / shape.trainRows).toPrecision(2));
  const thinning =
    'A sample keeps this within the time limit. Golden-ratio steps miss any pattern in the order of rows.';
  const scaling =
    "Each column is scaled by its training mean and spread. A missing value becomes 0, the column's mean.";
  return {
    python: `"""${method.name}, on standardised columns."""

import numpy as np


def standardise(train, test):
    """${scaling}"""
    known = np.ma.masked_invalid(train)
    centre, spread = known.mean(axis=0).filled(0), known.std(axis=0).filled(0)
    spread[spread < 1e-12] = 1
    return [np.nan_to_num((np.array(rows) - centre) / spread) for rows in (train, test)]


def predict(train_X, train_y, test_X):
${
  share < 1
    ? `    # ${thinning}
    used = [i for i in range(len(train_y)) if i * 0.6180339887 % 1 < ${share}]
    train_X, train_y = [train_X[i] for i in used], [train_y[i] for i in used]
`
    : ''
}    X, test = standardise(train_X, test_X)
    y = np.array(train_y)
${method.python}
`,
    javascript: `// ${method.name}, on standardised columns.
${method.javascript.includes('solve(') ? "import { Matrix, solve } from 'ml-matrix';\n" : ''}
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

function dot(a, b) {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

// ${scaling}
function standardise(train, test) {
  const known = train[0].map((_, j) => train.map((row) => row[j]).filter((value) => !Number.isNaN(value)));
  const centres = known.map(mean);
  const spreads = known
    .map((values, j) => Math.sqrt(mean(values.map((value) => (value - centres[j]) ** 2))))
    .map((spread) => (spread < 1e-12 ? 1 : spread));
  const scale = (row) => row.map((value, j) => (value - centres[j]) / spreads[j] || 0);
  return [train.map(scale), test.map(scale)];
}

function predict(train_X, train_y, test_X) {
${
  share < 1
    ? `  // ${thinning}
  const isUsed = (_, i) => (i * 0.6180339887) % 1 < ${share};
  const [X, test] = standardise(train_X.filter(isUsed), test_X);
  const y = train_y.filter(isUsed);`
    : '  const [X, test] = standardise(train_X, test_X);\n  const y = train_y;'
}
${method.javascript}
}
`,
  };
}
