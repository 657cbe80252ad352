import { METRICS, type MetricName } from './metrics';

type Numbers = ArrayLike<number>;

/** Metrics that are defined for two classes only, given one number a row. */
export const BINARY_METRICS: readonly MetricName[] = ['f1', 'log-loss', 'roc-auc'];

/** Why the metric can't take these finite predictions, or undefined when it can. */
export function findInvalidPrediction(
  metric: MetricName,
  predictions: Numbers,
  classCount: number,
): string | undefined {
  if (METRICS[metric].task === 'regression' || metric === 'roc-auc') return undefined;
  const isBinary = classCount === 2;
  for (let row = 0; row < predictions.length; row++) {
    const value = predictions[row]!;
    if (value >= 0 && value <= classCount - 1 && (isBinary || Number.isInteger(value))) continue;
    const wanted = !isBinary
      ? `a class number, a whole number from 0 to ${classCount - 1}`
      : metric === 'log-loss'
        ? 'the probability of class 1, from 0 to 1'
        : 'class 0, class 1, or the probability of class 1, from 0 to 1';
    return `The prediction at index ${row} is ${value}. For each test row, return ${wanted}.`;
  }
  return undefined;
}

/**
 * The score as scikit-learn defines it, for predictions that `findInvalidPrediction` accepts. It is NaN where the
 * metric is undefined: R² of one row, ROC AUC of one class.
 */
export function computeMetric(metric: MetricName, labels: Numbers, predictions: Numbers, classCount: number): number {
  switch (metric) {
    case 'mse':
      return squaredError(labels, predictions) / labels.length;
    case 'rmse':
      return Math.sqrt(squaredError(labels, predictions) / labels.length);
    case 'mae':
      return absoluteError(labels, predictions) / labels.length;
    case 'r2':
      return rSquared(labels, predictions);
    case 'accuracy':
      return tally(labels, predictions, classCount).reduce((sum, { hits }) => sum + hits, 0) / labels.length;
    case 'f1':
      return f1(tally(labels, predictions, 2)[1]!);
    case 'f1-macro': {
      const seen = tally(labels, predictions, classCount).filter(({ actual, predicted }) => actual + predicted > 0);
      return seen.reduce((sum, counts) => sum + f1(counts), 0) / seen.length;
    }
    case 'log-loss':
      return logLoss(labels, predictions);
    case 'roc-auc':
      return rocAuc(labels, predictions);
  }
}

/** The class that a valid prediction stands for: with two classes, a probability is cut at 0.5. */
export function predictedClass(prediction: number, classCount: number): number {
  return classCount === 2 ? Number(prediction >= 0.5) : prediction;
}

function squaredError(labels: Numbers, predictions: Numbers): number {
  let sum = 0;
  for (let row = 0; row < labels.length; row++) {
    const error = labels[row]! - predictions[row]!;
    sum += error * error;
  }
  return sum;
}

function absoluteError(labels: Numbers, predictions: Numbers): number {
  let sum = 0;
  for (let row = 0; row < labels.length; row++) sum += Math.abs(labels[row]! - predictions[row]!);
  return sum;
}

function rSquared(labels: Numbers, predictions: Numbers): number {
  if (labels.length < 2) return NaN;
  // Averaging distances from the first label makes the mean of equal labels exact, and so their spread zero.
  let offsets = 0;
  for (let row = 1; row < labels.length; row++) offsets += labels[row]! - labels[0]!;
  const means = new Float64Array(labels.length).fill(labels[0]! + offsets / labels.length);
  const spread = squaredError(labels, means);
  const error = squaredError(labels, predictions);
  return spread === 0 ? Number(error === 0) : 1 - error / spread;
}

interface ClassCounts {
  actual: number;
  predicted: number;
  hits: number;
}

function tally(labels: Numbers, predictions: Numbers, classCount: number): ClassCounts[] {
  const classes = Array.from({ length: classCount }, () => ({ actual: 0, predicted: 0, hits: 0 }));
  for (let row = 0; row < labels.length; row++) {
    const actual = classes[labels[row]!]!;
    const predicted = classes[predictedClass(predictions[row]!, classCount)]!;
    actual.actual++;
    predicted.predicted++;
    if (actual === predicted) actual.hits++;
  }
  return classes;
}

function f1({ actual, predicted, hits }: ClassCounts): number {
  return hits === 0 ? 0 : (2 * hits) / (actual + predicted);
}

function logLoss(labels: Numbers, predictions: Numbers): number {
  let sum = 0;
  for (let row = 0; row < labels.length; row++) {
    const likelihood = labels[row] === 1 ? predictions[row]! : 1 - predictions[row]!;
    sum -= Math.log(Math.min(Math.max(likelihood, Number.EPSILON), 1 - Number.EPSILON));
  }
  return sum / labels.length;
}

/** The share of (positive, negative) pairs that are in the right order, where a tie counts half. */
function rocAuc(labels: Numbers, predictions: Numbers): number {
  const split = new Float64Array(labels.length);
  let negativeCount = 0;
  for (let row = 0, end = labels.length; row < labels.length; row++) {
    split[labels[row] === 1 ? --end : negativeCount++] = predictions[row]!;
  }
  const negatives = split.subarray(0, negativeCount).sort();
  const positives = split.subarray(negativeCount).sort();
  let below = 0;
  let belowOrTied = 0;
  let pairs = 0;
  for (const positive of positives) {
    while (below < negativeCount && negatives[below]! < positive) below++;
    while (belowOrTied < negativeCount && negatives[belowOrTied]! <= positive) belowOrTied++;
    pairs += (below + belowOrTied) / 2;
  }
  return pairs / (positives.length * negativeCount);
}
