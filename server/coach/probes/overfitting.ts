import { foldOf, pickRows } from '../../labs/folds';
import { METRICS, type MetricName } from '../../rules/metrics';
import { computeMetric } from '../../rules/scoring';
import { deviation, mean, median } from '../../rules/statistics';
import type { Bench, ProbeResult } from '../bench';
import { figure, pairs, spreadRows } from '../measures';

const ASKED_ROWS = 300;
const PLOTTED_ROWS = 60;

type Gap = 'narrow' | 'unclear' | 'wide';
type Points = { x: number; y: number }[];

/** On a few dozen rows, even the right model's squared error can be three times higher on new rows than on its own. */
function regressionGap(seen: Points, unseen: Points): Gap {
  const squares = (points: Points): number[] => points.map(({ x, y }) => (x - y) ** 2);
  const [own, others] = [squares(seen), squares(unseen)];
  const negligible = 1e-3 * deviation(unseen.map(({ x }) => x)) ** 2;
  const [narrow, wide] = unseen.length < 100 ? [3.5, 8] : [2.5, 4];
  if (mean(others) <= Math.max(narrow * mean(own), negligible)) return 'narrow';
  // The medians must agree, or one row at the edge of the data could make the whole gap.
  return mean(others) > wide * mean(own) && median(others) > 2.5 * median(own) ? 'wide' : 'unclear';
}

function classificationGap(metric: MetricName, seenScore: number, unseenScore: number, rows: number): Gap {
  const lossOf = (score: number): number => (METRICS[metric].higherIsBetter ? 1 - score : score);
  const [own, others] = [lossOf(seenScore), lossOf(unseenScore)];
  if (others - own <= 0.06) return 'narrow';
  const chance = 3 * Math.sqrt(others / rows);
  return others > 2 * own && others - own > Math.max(0.1, chance) ? 'wide' : 'unclear';
}

/** A model must do nearly as well on new rows as on the rows that it was fitted to. */
export async function overfitting(bench: Bench): Promise<ProbeResult> {
  const { spec, tried, training } = bench;
  if (tried.score === null) return null;
  // A fold of the Try itself, not a sample: with fewer rows any model would overfit more.
  const { trainX, trainY } = foldOf(training, 0, tried.ofFolds).problem;
  const asked = spreadRows(trainX.rows, ASKED_ROWS);
  const predictions = await bench.predict({ trainX, trainY, testX: pickRows(trainX, asked) });
  if (!predictions) return null;
  const labels = asked.map((row) => trainY[row]!);
  const score = computeMetric(spec.metric, labels, predictions, spec.classes?.length ?? 0);
  if (!Number.isFinite(score)) return null;

  const seen = pairs(labels, predictions);
  const unseen = tried.points.map(({ actual, predicted }) => ({ x: actual, y: predicted }));
  const gap = spec.classes
    ? classificationGap(spec.metric, score, tried.score, Math.min(seen.length, unseen.length))
    : regressionGap(seen, unseen);
  if (gap !== 'wide') return gap === 'narrow' ? { passed: 'It does about as well on new rows as on its own' } : null;
  const thinned = (points: Points): Points => spreadRows(points.length, PLOTTED_ROWS).map((row) => points[row]!);
  const series = [
    { label: 'Trained on', points: thinned(seen) },
    { label: 'New', points: thinned(unseen) },
  ];
  const caption = 'A perfect prediction lies on the dashed line.';
  const exact = Math.abs(score) < 1e-9 * Math.abs(tried.score);
  return {
    finding: {
      title: 'Your model is memorising its training rows',
      changed: `Your code was asked to predict ${asked.length} of the very rows that it had been trained on.`,
      expected:
        'Scores only a little better there than on new rows, because it has learned the pattern and left the noise.',
      observed: `${METRICS[spec.metric].label} was ${figure(exact ? 0 : score)} on rows that it had seen, and ${figure(tried.score)} in cross-validation on rows that it hadn’t.`,
      advice:
        'Give the model less freedom: a lower degree, larger leaves, more neighbours or a penalty. Choose how much by the cross-validated score, never by the training score.',
      picture: spec.classes ? null : { caption, xLabel: 'Actual', yLabel: 'Predicted', series },
      lab: spec.classes
        ? { slug: 'orchid-survey', title: 'Orchid Survey' }
        : { slug: 'harbour-tide', title: 'Harbour Tide' },
    },
  };
}
