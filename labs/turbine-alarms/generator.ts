import type { Generated, SetStreams, Streams } from '../streams';

export function generate({ coefficients, train, live, final }: Streams): Generated {
  const gale = coefficients.uniform(14, 17);
  const shaking = coefficients.uniform(4, 5.5);
  const calm = coefficients.uniform(7, 10);
  const hot = coefficients.uniform(62, 70);
  const veryHot = coefficients.uniform(81, 85);
  const record = ({ features, noise }: SetStreams, faultyShare: number): number[] => {
    const wind = features.integer(0, 25_000) / 1000;
    const vibration = features.integer(0, 10_000) / 1000;
    const oil = features.integer(40_000, 90_000) / 1000;
    const alarm = (wind > gale && vibration > shaking) || (wind < calm && oil > hot) || oil > veryHot;
    return [wind, vibration, oil, Number(alarm !== noise.chance(faultyShare))];
  };
  const rows = train.rows(20_000, (streams) => record(streams, 0.05));
  const cuts = [0, 1, 2].reduce((sum, column) => sum + new Set(rows.map((row) => row[column])).size, 0);
  return {
    train: rows,
    live: live.rows(300, (streams) => record(streams, 0)),
    final: final.rows(1000, (streams) => record(streams, 0)),
    facts: {
      thousandCuts: Math.round(cuts / 1000),
      millionComparisons: Math.round((cuts * rows.length) / 1e6),
      gale: gale.toFixed(0),
      shaking: shaking.toFixed(1),
      calm: calm.toFixed(0),
      hot: hot.toFixed(0),
      veryHot: veryHot.toFixed(0),
    },
  };
}
