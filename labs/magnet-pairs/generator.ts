import type { Generated, SetStreams, Streams } from '../streams';

export function generate({ coefficients, train, live, final }: Streams): Generated {
  // Neither probe reads zero when there is no magnet.
  const leftOffset = coefficients.uniform(-8, 8);
  const rightOffset = coefficients.uniform(-8, 8);
  const pair = ({ features, noise }: SetStreams): number[] => {
    const [left, right] = [features.chance(0.5), features.chance(0.5)];
    const reading = (isNorth: boolean, offset: number): number =>
      noise.normal(offset + (isNorth ? 1 : -1) * features.uniform(10, 45), 5);
    return [reading(left, leftOffset), reading(right, rightOffset), Number(left !== right)];
  };
  const rows = train.rows(200, pair);
  const percentAttracting = (some: number[][]): number =>
    Math.round((100 * some.filter((row) => row[2] === 1).length) / some.length);
  return {
    train: rows,
    live: live.rows(300, pair),
    final: final.rows(1000, pair),
    facts: {
      leftPositive: percentAttracting(rows.filter((row) => row[0]! > 0)),
      leftNegative: percentAttracting(rows.filter((row) => row[0]! <= 0)),
      productNegative: percentAttracting(rows.filter((row) => row[0]! * row[1]! < 0)),
    },
  };
}
