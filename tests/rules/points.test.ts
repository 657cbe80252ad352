import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareScores, grade, pointsFor, reaches, roundScore, type Marks } from '../../server/rules/points';

const marks: Marks = { metric: 'mse', target: 8, gold: 1, points: 25 };

test.each([
  [200, 0],
  [84.91, 0],
  [46.45, 12.5],
  [8.01, 24.9],
  [8, 25],
  [4.44, 25],
])('from a baseline of 84.91 towards 8, MSE %d pays %d of 25', (score, points) => {
  expect(grade(marks, 84.91, score).points).toBe(points);
});

test('an exact tenth is not rounded down by binary arithmetic', () => {
  expect(pointsFor({ metric: 'accuracy', target: 0.9, points: 25 }, 0.5, 0.7)).toBe(12.5);
});

test('a score that reads as a mark reaches it', () => {
  expect(grade(marks, 84.91, 8.0004)).toEqual({ score: 8, points: 25, gold: false });
  expect(grade(marks, 84.91, 1.0004).gold).toBe(true);
  expect(grade(marks, 84.91, 8.004).points).toBe(24.9);
  expect(grade(marks, 84.91, 8.004, false).points).toBe(25);
});

const score = fc.integer({ min: -20_000, max: 20_000 }).map((hundredths) => hundredths / 100);
const lab = fc
  .record({ metric: fc.constantFrom('mse', 'r2'), target: score, points: fc.constantFrom(0.1, 7.5, 10, 25, 50) })
  .chain((some) => fc.tuple(fc.constant(some), score))
  .filter(([{ metric, target }, baseline]) => !reaches(metric, baseline, target));

test('points are whole tenths from 0 to the full amount, which only the target pays', () => {
  fc.assert(
    fc.property(lab, score, ([some, baseline], result) => {
      const points = pointsFor(some, baseline, result);
      expect(points).toBeGreaterThanOrEqual(0);
      expect(points).toBeLessThanOrEqual(some.points);
      expect(points).toBe(Number(points.toFixed(1)));
      expect(points === some.points).toBe(reaches(some.metric, result, some.target));
    }),
  );
});

test('a better score never pays less, and the baseline pays nothing', () => {
  fc.assert(
    fc.property(lab, score, score, ([some, baseline], a, b) => {
      const [better, worse] = [a, b].sort((x, y) => compareScores(some.metric, x, y));
      expect(grade(some, baseline, better).points).toBeGreaterThanOrEqual(grade(some, baseline, worse).points);
      expect(pointsFor(some, baseline, baseline)).toBe(0);
    }),
  );
});

test('rounding keeps a score finite, keeps order, and changes nothing the second time', () => {
  const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(finite, finite, fc.boolean(), (a, b, hasFinalSet) => {
      const [low, high] = [Math.min(a, b), Math.max(a, b)].map((value) => roundScore(value, hasFinalSet));
      expect(Number.isFinite(low) && Number.isFinite(high)).toBe(true);
      expect(low).toBeLessThanOrEqual(high);
      expect(roundScore(low, hasFinalSet)).toBe(low);
    }),
  );
});
