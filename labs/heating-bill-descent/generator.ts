import type { Generated, SetStreams, Streams } from '../streams';

export function generate({ coefficients, train, live, final }: Streams): Generated {
  const base = coefficients.uniform(1200, 1800);
  const perMetre = coefficients.uniform(18, 24);
  const perPerson = coefficients.uniform(330, 420);
  const perYear = coefficients.uniform(12, 18);
  const flat = ({ features, noise }: SetStreams): number[] => {
    const [area, occupants, age] = [features.integer(30, 130), features.integer(1, 5), features.integer(0, 60)];
    const energy = base + perMetre * area + perPerson * occupants + perYear * age;
    return [area, occupants, age, Math.round(noise.normal(energy, 150))];
  };
  const rows = train.rows(90, flat);
  const meanSquare = (column: number): number => rows.reduce((sum, row) => sum + row[column]! ** 2, 0) / rows.length;
  return {
    train: rows,
    live: live.rows(300, flat),
    final: final.rows(1000, flat),
    facts: {
      steepness: Math.round(meanSquare(0) / meanSquare(1)),
      // The area and age columns make up nearly all of the largest curvature.
      largestStep: (1 / (meanSquare(0) + meanSquare(2))).toPrecision(1),
    },
  };
}
