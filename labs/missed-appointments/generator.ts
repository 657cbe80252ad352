import type { Generated, SetStreams, Streams } from '../streams';

export function generate({ coefficients, train, live, final }: Streams): Generated {
  const perDay = coefficients.uniform(0.1, 0.12);
  const perMinute = coefficients.uniform(0.065, 0.08);
  const perVisit = coefficients.uniform(0.3, 0.38);
  const booking = ({ features, noise }: SetStreams): number[] => {
    const [days, minutes, visits] = [features.integer(0, 60), features.integer(5, 65), features.integer(0, 12)];
    const logOdds = -0.8 + perDay * (days - 30) + perMinute * (minutes - 35) - perVisit * (visits - 6);
    return [days, minutes, visits, Number(noise.chance(1 / (1 + Math.exp(-logOdds))))];
  };
  const rows = train.rows(300, booking);
  return {
    train: rows,
    live: live.rows(500, booking),
    final: final.rows(1000, booking),
    facts: { missed: rows.filter((row) => row[3] === 1).length, weekOdds: Math.exp(7 * perDay).toFixed(1) },
  };
}
