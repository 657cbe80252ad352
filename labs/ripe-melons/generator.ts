import type { Generated, SetStreams, Streams } from '../streams';

export function generate({ coefficients, train, live, final }: Streams): Generated {
  const bestKnock = coefficients.uniform(0.14, 0.16);
  const leastYellow = coefficients.uniform(0.1, 0.14);
  const melon = ({ features, noise }: SetStreams): number[] => {
    const [knock, yellow] = [features.uniform(0.1, 0.2), features.uniform(0, 0.4)];
    const needed = leastYellow + 0.25 * ((knock - bestKnock) / 0.05) ** 2;
    return [knock, yellow, Math.round(features.normal(4500, 800)), Number(noise.normal(yellow, 0.005) > needed)];
  };
  const rows = train.rows(200, melon);
  const range = (column: number): number => {
    const values = rows.map((row) => row[column]!);
    return Math.max(...values) - Math.min(...values);
  };
  return {
    train: rows,
    live: live.rows(200, melon),
    final: final.rows(1000, melon),
    facts: {
      knockRange: range(0).toFixed(2),
      yellowRange: range(1).toFixed(2),
      weightRange: range(2),
      bestKnock: bestKnock.toFixed(2),
    },
  };
}
