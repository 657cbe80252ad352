import type { Generated, SetStreams, Streams } from '../streams';

const HOURS = 12;
const NOISE = 0.3;

export function generate({ coefficients, train, live, final }: Streams): Generated {
  const level = coefficients.uniform(3, 4);
  const swing = coefficients.uniform(1.3, 1.7);
  const highTide = coefficients.uniform(2, 4);
  const reading = ({ features, noise }: SetStreams, hour = features.uniform(0, HOURS)): number[] => [
    hour,
    noise.normal(level + swing * Math.cos((2 * Math.PI * (hour - highTide)) / 12.4), NOISE),
  ];
  // Readings at both ends keep the task to filling gaps, since no polynomial extrapolates a tide.
  const ends = [0, HOURS];
  return {
    train: train.rows(30, (streams, index) => reading(streams, ends[index])),
    live: live.rows(300, (streams) => reading(streams)),
    final: final.rows(1000, (streams) => reading(streams)),
    facts: { highTide: highTide.toFixed(1), swing: swing.toFixed(1), noiseFloor: (NOISE ** 2).toFixed(2) },
  };
}
