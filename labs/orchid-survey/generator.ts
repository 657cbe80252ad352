import type { Generated, SetStreams, Streams } from '../streams';

export function generate({ coefficients, train, live, final }: Streams): Generated {
  const leastMoisture = coefficients.integer(3, 5);
  const mostShade = coefficients.integer(6, 8);
  const plot = ({ features }: SetStreams, isMistaken = false): number[] => {
    const [moisture, shade, slope] = [features.integer(1, 10), features.integer(1, 10), features.integer(1, 10)];
    const grows = moisture >= leastMoisture && shade <= mostShade;
    return [moisture, shade, slope, Number(grows !== isMistaken)];
  };
  const mistakes = new Set(train.order.positions(60, 300));
  return {
    train: train.rows(300, (streams, index) => plot(streams, mistakes.has(index))),
    live: live.rows(300, (streams) => plot(streams)),
    final: final.rows(1000, (streams) => plot(streams)),
    facts: { leastMoisture, mostShade, mistakes: mistakes.size },
  };
}
