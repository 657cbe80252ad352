import type { Generated, SetStreams, Streams } from '../streams';

export function generate({ coefficients, train, live, final }: Streams): Generated {
  const base = coefficients.uniform(45, 55);
  const dough = coefficients.uniform(2.5, 3.5);
  const heat = coefficients.uniform(1.5, 2.5);
  const water = coefficients.uniform(0.7, 1.3);
  const batch = ({ features, noise }: SetStreams): number[] => {
    const [a, b, c] = [features.normal(0, 2), features.normal(0, 2), features.normal(0, 2)];
    return [a, b, c, base + dough * a - heat * b + water * c + noise.normal()];
  };
  return {
    train: train.rows(60, batch),
    live: live.rows(300, batch),
    final: final.rows(1000, batch),
    facts: { base: base.toFixed(0), dough: dough.toFixed(1), heat: heat.toFixed(1), water: water.toFixed(1) },
  };
}
