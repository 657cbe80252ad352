import type { Generated, SetStreams, Streams } from '../streams';

const DISTRICTS = 6;

export function generate({ coefficients, train, live, final }: Streams): Generated {
  const turn = coefficients.uniform(0, 2 * Math.PI);
  // Cheap and dear districts alternate around the lake, so no direction on the map is the dear one.
  const districts = Array.from({ length: DISTRICTS }, (_, index) => {
    const angle = turn + (2 * Math.PI * index) / DISTRICTS + coefficients.uniform(-0.1, 0.1);
    const distance = coefficients.uniform(4, 5);
    const rent = index % 2 ? coefficients.uniform(800, 1000) : coefficients.uniform(400, 600);
    return { east: distance * Math.cos(angle), north: distance * Math.sin(angle), rent };
  });
  const room = ({ features, noise }: SetStreams): number[] => {
    const { east, north, rent } = districts[features.integer(0, DISTRICTS - 1)]!;
    return [features.normal(east, 0.45), features.normal(north, 0.45), Math.round(noise.normal(rent, 40))];
  };
  const rents = districts.map(({ rent }) => 10 * Math.round(rent / 10)).sort((a, b) => a - b);
  return {
    train: train.rows(240, room),
    live: live.rows(300, room),
    final: final.rows(1000, room),
    facts: { districts: DISTRICTS, rents: rents.join(', ') },
  };
}
