import type { Generated, SetStreams, Streams } from '../streams';

export function generate({ coefficients, train, live, final }: Streams): Generated {
  const pad = coefficients.integer(5, 19);
  const highestSafe = coefficients.integer(3, 5);
  const board = ({ features }: SetStreams): number[] => {
    const levels = Array.from({ length: 20 }, () => features.integer(0, 9));
    return [...levels, Number(levels[pad]! > highestSafe)];
  };
  const rows = train.rows(300, board);
  const failures = rows.filter((row) => row[20] === 1).length;
  const share = failures / rows.length;
  const entropy = -share * Math.log2(share) - (1 - share) * Math.log2(1 - share);
  return {
    train: rows,
    live: live.rows(300, board),
    final: final.rows(1000, board),
    facts: { pad: pad + 1, highestSafe, failures, entropy: entropy.toFixed(3) },
  };
}
