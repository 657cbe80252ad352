import type { MetricName } from '../../rules/metrics';
import type { Language } from '../../rules/verdicts';

/** What `predict` returns: a number, a class, or the probability of class 1. */
export type Prediction = 'number' | 'class' | 'probability';

export function predictionFor(metric: MetricName, hasClasses: boolean): Prediction {
  if (!hasClasses) return 'number';
  return metric === 'log-loss' || metric === 'roc-auc' ? 'probability' : 'class';
}

const RETURNS: Record<Prediction, string> = {
  number: 'one number',
  class: 'one class number',
  probability: 'the probability of class 1',
};

/** The best that can be done without looking at the features. */
export function writeStarters(prediction: Prediction): Record<Language, string> {
  const comment = `The brief lists the columns of a row. Return ${RETURNS[prediction]} for each test row.`;
  const isClass = prediction === 'class';
  return {
    python: `import numpy as np


def predict(train_X, train_y, test_X):
    # ${comment}
    guess = ${isClass ? 'np.bincount(np.array(train_y, dtype=int)).argmax()  # the most common class' : 'np.mean(train_y)'}
    return [guess for row in test_X]
`,
    javascript: `// For linear algebra: import { Matrix, solve } from 'ml-matrix';

function predict(train_X, train_y, test_X) {
  // ${comment}
${
  isClass
    ? `  const counts = [];
  for (const y of train_y) counts[y] = (counts[y] ?? 0) + 1;
  const guess = counts.indexOf(Math.max(...counts.filter(Boolean))); // the most common class`
    : '  const guess = train_y.reduce((sum, y) => sum + y, 0) / train_y.length;'
}
  return test_X.map(() => guess);
}
`,
  };
}
