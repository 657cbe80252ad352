import type { Generated, SetStreams, Streams } from '../streams';

export function generate({ coefficients, train, live, final }: Streams): Generated {
  const base = coefficients.uniform(600, 1000);
  const perMetre = coefficients.uniform(18, 24);
  const perPerson = coefficients.uniform(300, 400);
  const perYear = coefficients.uniform(9, 14);
  const flat = ({ features, noise }: SetStreams, isLarge: boolean): number[] => {
    const area = isLarge ? features.integer(60, 125) : features.integer(30, 95);
    const occupants = isLarge ? features.integer(2, 5) : features.integer(1, 4);
    const age = features.integer(0, 60);
    const energy = base + perMetre * area + perPerson * occupants + perYear * age;
    return [area, occupants, age, Math.round(noise.normal(energy, 150))];
  };
  const trainRows = train.rows(90, (streams) => flat(streams, false));
  const liveRows = live.rows(300, (streams) => flat(streams, true));
  const meanArea = (rows: number[][]): string => (rows.reduce((sum, row) => sum + row[0]!, 0) / rows.length).toFixed(0);
  return {
    train: trainRows,
    live: liveRows,
    final: final.rows(1000, (streams) => flat(streams, true)),
    facts: { trainArea: meanArea(trainRows), liveArea: meanArea(liveRows), perMetre: perMetre.toFixed(0) },
  };
}
