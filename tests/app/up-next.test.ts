import { expect, test } from 'vitest';
import { upNext } from '../../app/_home/up-next';

const lab = (slug: string, earned: number, running = false): any => ({
  slug,
  points: 10,
  best: { points: earned },
  running,
});
const review = (completedAt: number | null): any => ({ id: 'review', after: 'first', attempts: [{ completedAt }] });

test('a checkpoint is up next once the labs before it are passed, until it is completed', () => {
  expect(upNext([lab('first', 5), lab('second', 0)], [review(null)]).href).toBe('/labs/first');
  expect(upNext([lab('first', 10), lab('second', 0)], [review(null)]).href).toBe('/checkpoints/review');
  expect(upNext([lab('first', 10), lab('second', 0)], [review(1)]).href).toBe('/labs/second');
});

test('a running clock comes before a checkpoint', () => {
  expect(upNext([lab('first', 10), lab('second', 0, true)], [review(null)]).href).toBe('/labs/second');
});
