import fc from 'fast-check';
import { expect, test } from 'vitest';
import { localPath } from '../../app/_account/local-path';
import { formatClock, formatScore, formatTime } from '../../app/_ui/format';
import { linearScale } from '../../app/_ui/plot/scale';
import { placeOnScale, STOPS } from '../../app/labs/[slug]/_feedback/scale-place';
import { withNews } from '../../app/labs/[slug]/_run/news';
import type { RunView } from '../../server/protocol/runs';

const finite = fc.double({ min: -1e300, max: 1e300, noNaN: true });

test('scores read as numbers to four significant digits', () => {
  const shown = [0, 1e-7, 9.5, 10.2, 84.914, 1_010_000, -0.25, 1.2341e30, null].map(formatScore);
  expect(shown).toEqual(['0', '1e-7', '9.5', '10.2', '84.91', '1,010,000', '-0.25', '1.234e+30', '–']);
});

test('a time is written one way, in the zone asked for', () => {
  const at = Date.UTC(2027, 0, 4, 23, 5, 9);
  expect(formatTime(at, { timeZone: 'UTC', second: '2-digit' })).toBe('4 Jan 2027, 23:05:09');
  expect(formatTime(at, { timeZone: 'Europe/Paris', weekday: 'short' })).toBe('Tue 5 Jan 2027, 00:05');
});

test('the clock shows 0:00 only when time is over', () => {
  expect([600_000, 59_001, 1, 0, -5, 3_600_000].map(formatClock)).toEqual([
    '10:00',
    '1:00',
    '0:01',
    '0:00',
    '0:00',
    '1:00:00',
  ]);
});

test('an axis holds every value, with a few ticks', () => {
  fc.assert(
    fc.property(fc.array(finite, { minLength: 1 }), (values) => {
      const { percent, ticks } = linearScale([...values, NaN]);
      for (const value of [...values, ...ticks]) expect(Math.abs(percent(value) - 50)).toBeLessThanOrEqual(50.5);
      expect(ticks.length).toBeGreaterThanOrEqual(2);
      expect(ticks.length).toBeLessThanOrEqual(9);
    }),
  );
});

test.each([
  { baseline: 85, target: 8, gold: 1 },
  { baseline: 0.5, target: 0.9, gold: 0.97 },
  { baseline: 0.5, target: 0.9, gold: undefined },
])('on the score scale better is to the right, and nothing falls off (%o)', ({ baseline, ...marks }) => {
  const place = (score: number) => placeOnScale(marks, baseline, score);
  expect([place(baseline), place(marks.target)]).toEqual([STOPS.baseline, STOPS.target]);
  const score = fc.oneof(
    finite,
    fc.integer({ min: 0, max: 10_000 }).map((n) => n / 100),
  );
  fc.assert(
    fc.property(score, score, (a, b) => {
      const [worse, better] = a < b === baseline < marks.target ? [a, b] : [b, a];
      expect(place(better)).toBeGreaterThanOrEqual(place(worse));
      expect(Math.abs(place(a) - 50)).toBeLessThan(50);
    }),
  );
});

test('a verdict stands whichever order it arrives in with its receipt', () => {
  const about = { runId: 'run', submissionId: 'one' };
  const feedback = { verdict: 'scored', score: 2, points: 25, gold: false } as const;
  const news = [
    about,
    { ...about, running: true as const },
    { ...about, feedback },
    { runId: 'other', submissionId: 'two' },
  ];
  fc.assert(
    fc.property(fc.shuffledSubarray(news, { minLength: news.length }), (arrivals) => {
      expect(withNews({ id: 'run', submissions: [] } as unknown as RunView, arrivals)).toMatchObject([
        { number: 1, ...feedback },
      ]);
    }),
  );
});

test('signing in never leads off the site', () => {
  expect(localPath('/labs/a?tournament=1')).toBe('/labs/a?tournament=1');
  for (const next of [
    '//example.org',
    'https://example.org',
    '/\\example.org',
    '/.//example.org',
    'javascript:0',
    ['/a'],
    undefined,
  ]) {
    expect(localPath(next)).toBe('/');
  }
});
