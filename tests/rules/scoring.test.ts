import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { METRIC_NAMES, METRICS, type MetricName } from '../../server/rules/metrics';
import { computeMetric, findInvalidPrediction } from '../../server/rules/scoring';

describe('each metric matches its definition', () => {
  // prettier-ignore
  const cases: [rule: string, metric: MetricName, labels: number[], predictions: number[], classes: number, score: number][] = [
    ['errors of 2 and 8 are squared', 'mse', [1, 10], [3, 2], 0, (4 + 64) / 2],
    ['the root is taken after the mean', 'rmse', [0, 0], [1, -7], 0, 5],
    ['errors of 2 and 8 count as they are', 'mae', [1, 10], [3, 2], 0, 5],
    ['error is compared with the spread', 'r2', [1, 2, 3, 6], [2, 2, 3, 4], 0, 1 - 5 / 14],
    ['worse than the mean is negative', 'r2', [1, 2, 3], [3, 2, 1], 0, -3],
    ['equal labels, matched exactly', 'r2', [0.1, 0.1, 0.1], [0.1, 0.1, 0.1], 0, 1],
    ['equal labels, missed', 'r2', [0.1, 0.1, 0.1], [0.1, 0.1, 0.2], 0, 0],
    ['probabilities are cut at 0.5, which is class 1', 'accuracy', [1, 0, 0, 1], [0.5, 0.49, 0.9, 1], 2, 3 / 4],
    ['three classes', 'accuracy', [0, 1, 2, 2, 1], [0, 2, 2, 1, 1], 3, 3 / 5],
    ['precision 2/3 and recall 1/2', 'f1', [1, 1, 1, 1, 0, 0], [1, 0.7, 0, 0.2, 1, 0], 2, 4 / 7],
    ['nothing flagged', 'f1', [1, 0], [0, 0], 2, 0],
    ['no positives on either side', 'f1', [0, 0], [0, 0], 2, 0],
    ['only positives', 'f1', [1, 1], [1, 1], 2, 1],
    ['classes count equally', 'f1-macro', [0, 0, 0, 1, 1, 2], [0, 0, 1, 1, 2, 2], 3, (4 / 5 + 1 / 2 + 2 / 3) / 3],
    ['a class on neither side is left out', 'f1-macro', [0, 2], [0, 2], 3, 1],
    ['a class that is only predicted scores 0', 'f1-macro', [0, 0], [0, 1], 3, (2 / 3 + 0) / 2],
    ['two classes take probabilities', 'f1-macro', [0, 1, 1], [0.1, 0.9, 0.2], 2, 2 / 3],
    ['the likelihoods are 1/2 and 1/8', 'log-loss', [1, 0], [0.5, 0.875], 2, 2 * Math.LN2],
    ['a certain mistake is clipped to 2^-52', 'log-loss', [1, 0], [0, 1], 2, 52 * Math.LN2],
    ['one class', 'log-loss', [1, 1], [0.25, 0.25], 2, 2 * Math.LN2],
    ['five of six pairs are in order', 'roc-auc', [0, 1, 0, 1, 1], [-3, 2, 4, 5, 10], 2, 5 / 6],
    ['a tie counts half', 'roc-auc', [0, 0, 1, 1], [0.2, 0.6, 0.6, 0.9], 2, 3.5 / 4],
    ['all tied', 'roc-auc', [0, 1, 1], [0, -0, 0], 2, 0.5],
  ];
  test.each(cases)('%s (%s)', (_, metric, labels, predictions, classes, score) => {
    expect(computeMetric(metric, labels, predictions, classes)).toBeCloseTo(score, 12);
  });
});

test('a metric that is undefined is NaN', () => {
  expect(computeMetric('roc-auc', [1, 1], [0.2, 0.8], 2)).toBeNaN();
  expect(computeMetric('r2', [3], [3], 0)).toBeNaN();
});

const binaryRows = fc
  .array(fc.tuple(fc.constantFrom(0, 1), fc.constantFrom(0, 0.25, 0.5, 0.75, 1)), { maxLength: 30 })
  .map((rows) => [[0, 0.5], [1, 0.25], ...rows]);
const labelsOf = (rows: number[][]) => rows.map(([label]) => label);
const guessesOf = (rows: number[][]) => rows.map(([, guess]) => guess);

test('ROC AUC equals a count over every pair', () => {
  fc.assert(
    fc.property(binaryRows, (rows) => {
      const [negatives, positives] = [0, 1].map((label) => guessesOf(rows.filter((row) => row[0] === label)));
      const pairs = positives.flatMap((positive) =>
        negatives.map((negative) => (Math.sign(positive - negative) + 1) / 2),
      );
      const share = pairs.reduce((a, b) => a + b) / pairs.length;
      expect(computeMetric('roc-auc', labelsOf(rows), guessesOf(rows), 2)).toBeCloseTo(share, 12);
    }),
  );
});

test.each(METRIC_NAMES)('%s ignores the order of rows, and nothing beats the labels themselves', (metric) => {
  fc.assert(
    fc.property(binaryRows, (rows) => {
      const score = (some: number[][]) => computeMetric(metric, labelsOf(some), guessesOf(some), 2);
      expect(score(rows.toReversed())).toBeCloseTo(score(rows), 10);
      const lead = score(rows.map(([label]) => [label, label])) - score(rows);
      expect(METRICS[metric].higherIsBetter ? lead : -lead).toBeGreaterThanOrEqual(0);
    }),
  );
});

test('a prediction that the metric cannot take is named, with what to return instead', () => {
  expect(findInvalidPrediction('log-loss', [0.5, 1.2], 2)).toMatch(/index 1 is 1.2.*probability of class 1/);
  expect(findInvalidPrediction('f1', [-1], 2)).toMatch(/is -1.*class 0, class 1/);
  expect(findInvalidPrediction('accuracy', [0, 1.5], 3)).toMatch(/whole number from 0 to 2/);
  expect(findInvalidPrediction('f1-macro', [3], 3)).toMatch(/whole number from 0 to 2/);
});

test('regression and ROC AUC take any number, and two classes take any probability', () => {
  expect(findInvalidPrediction('mse', [-1e9], 0)).toBeUndefined();
  expect(findInvalidPrediction('roc-auc', [-7, 40], 2)).toBeUndefined();
  expect(findInvalidPrediction('accuracy', [0, 0.3, 1], 2)).toBeUndefined();
});
