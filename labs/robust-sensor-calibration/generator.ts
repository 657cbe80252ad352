import type { Generated, SetStreams, Streams } from '../streams';

const TRAIN_ROWS = 28;

export function generate({ coefficients, train, live, final }: Streams): Generated {
  const intercept = coefficients.uniform(7.2, 8.2);
  const first = coefficients.uniform(2.3, 2.7);
  const second = coefficients.uniform(1.3, 1.7);
  const reading = ({ features, noise }: SetStreams, mistake = 0): number[] => {
    const [a, b] = [features.uniform(0, 10), features.uniform(0, 10)];
    return [a, b, intercept + first * a + second * b + noise.normal(0, 0.5) + mistake];
  };
  const corrupt = train.order.positions(3, TRAIN_ROWS);
  const mistakes = new Map(corrupt.map((index) => [index, train.noise.uniform(10, 15)]));
  return {
    train: train.rows(TRAIN_ROWS, (streams, index) => reading(streams, mistakes.get(index))),
    live: live.rows(12, (streams) => reading(streams)),
    final: final.rows(1000, (streams) => reading(streams)),
    facts: {
      intercept: intercept.toFixed(1),
      first: first.toFixed(1),
      second: second.toFixed(1),
      corruptRows: corrupt.map((index) => index + 1).join(', '),
      mistakes: [...mistakes.values()].map((mistake) => mistake.toFixed(1)).join(', '),
    },
  };
}
