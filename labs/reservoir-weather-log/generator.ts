import type { Generated, SetStreams, Streams } from '../streams';

const NO_READING = -999;

export function generate({ coefficients, train, live, final }: Streams): Generated {
  const height = coefficients.integer(120, 480);
  const base = coefficients.uniform(22, 26);
  const perDegree = coefficients.uniform(0.4, 0.5);
  const perPercent = coefficients.uniform(0.16, 0.18);
  const perKmh = coefficients.uniform(0.21, 0.25);
  const day = ({ features, noise }: SetStreams): number[] => {
    const [temperature, humidity, wind] = [features.integer(8, 32), features.integer(30, 90), features.integer(0, 30)];
    const lost = noise.normal(base + perDegree * temperature - perPercent * humidity + perKmh * wind, 1);
    const logged = (value: number): number => (noise.chance(0.1) ? NO_READING : value);
    return [temperature, logged(humidity), logged(wind), height, lost];
  };
  const rows = train.rows(150, day);
  const gaps = (column: number): number => rows.filter((row) => row[column] === NO_READING).length;
  return {
    train: rows,
    live: live.rows(400, day),
    final: final.rows(1000, day),
    facts: {
      height,
      humidityGaps: gaps(1),
      windGaps: gaps(2),
      rawHumidity: (rows.reduce((sum, row) => sum + row[1]!, 0) / rows.length).toFixed(0),
    },
  };
}
