import { Matrix, solve } from 'ml-matrix';
import type { Problem } from '../../sandbox/types';
import type { LabSpec } from '../types';
import { spreadSample } from './columns';
import { fillGaps, median } from './encode';
import { listSome, quote } from './wording';

export interface Leak {
  features: string[];
  message: string;
}

const SAMPLE_ROWS = 2_000;
const FEWEST_ROWS = 12;
const MOST_COLUMNS_IN_A_FIT = 120;
const MOST_COLUMNS_IN_A_SUM = 12;
const NEAR_COPY = 0.97;

const dot = (a: Float64Array, b: Float64Array): number => a.reduce((sum, value, i) => sum + value * b[i]!, 0);

/** Centred, and of length 1, so that a dot product is a correlation. A constant column becomes zeros. */
function normalise(values: Float64Array): Float64Array {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const centred = values.map((value) =>
    values[0] === value && Math.abs(value - mean) < 1e-12 * Math.abs(mean) ? 0 : value - mean,
  );
  const length = Math.sqrt(dot(centred, centred)) || 1;
  return centred.map((value) => value / length);
}

/** Whether sorting by a column sorts the classes too, but for one row in two hundred. */
function separatesClasses(values: Float64Array, labels: Float64Array): boolean {
  // Ties are ordered to alternate, so that a file sorted by its label doesn't make a constant column look telling.
  const order = [...values.keys()].sort((a, b) => values[a]! - values[b]! || ((a * 7919) % 101) - ((b * 7919) % 101));
  const changes = order.filter((row, i) => i > 0 && labels[row] !== labels[order[i - 1]!]).length;
  const counts = [...new Set(labels)].map((label) => labels.filter((each) => each === label).length);
  const minority = labels.length - Math.max(...counts);
  return minority >= 5 && changes <= counts.length - 1 + minority / 50;
}

/** The columns of a weighted sum that equals the label, if there is one. */
function findSum(columns: Float64Array[], label: Float64Array): number[] {
  const gram = new Matrix(columns.map((a, i) => columns.map((b, j) => dot(a, b) + (i === j ? 1e-9 : 0))));
  const correlations = columns.map((column) => dot(column, label));
  const weights = solve(gram, Matrix.columnVector(correlations)).to1DArray();
  const explained = weights.reduce((sum, weight, i) => sum + weight * correlations[i]!, 0);
  return explained > 0.9999 ? [...weights.keys()].filter((i) => Math.abs(weights[i]!) > 0.005) : [];
}

/** Columns that give the label away, alone or as a sum. It looks at training rows, as a player could. */
export function findLeaks(
  spec: Pick<LabSpec, 'features' | 'label' | 'classes'>,
  { trainX, trainY }: Pick<Problem, 'trainX' | 'trainY'>,
): Leak[] {
  const rows = spreadSample([...trainY.keys()], SAMPLE_ROWS);
  if (rows.length < FEWEST_ROWS) return [];
  const labels = Float64Array.from(rows, (row) => trainY[row]!);
  const label = normalise(labels);
  const columns = spec.features.map((name, column) => {
    const written = Float64Array.from(rows, (row) => trainX.values[row * trainX.columns + column]!);
    const values = fillGaps(written, () => median(written));
    const normal = normalise(values);
    const correlation = dot(normal, label);
    const givesAway = spec.classes ? separatesClasses(values, labels) : Math.abs(correlation) >= NEAR_COPY;
    return { name, normal, correlation, givesAway };
  });

  const leaks = columns
    .filter(({ givesAway }) => givesAway)
    .map(({ name, correlation }) => {
      const how = spec.classes
        ? 'it sorts the rows into their classes'
        : `their correlation is ${correlation.toFixed(3)}`;
      return { features: [name], message: `${quote(name)} may give the label ${quote(spec.label)} away: ${how}.` };
    });
  // With nearly as many columns as rows, any label is some sum of them.
  const fitted = columns
    .toSorted((a, b) => Math.abs(b.correlation) - Math.abs(a.correlation))
    .slice(0, Math.min(MOST_COLUMNS_IN_A_FIT, rows.length / 2));
  const sum = findSum(
    fitted.map(({ normal }) => normal),
    label,
  ).map((i) => fitted[i]!.name);
  if (sum.length > 1) {
    const features = spec.features.filter((name) => sum.includes(name));
    const message = `${listSome(features.map(quote), MOST_COLUMNS_IN_A_SUM)} give the label ${quote(spec.label)} away: it is a sum of them, or of multiples of them.`;
    leaks.push({ features, message });
  }
  return leaks;
}
