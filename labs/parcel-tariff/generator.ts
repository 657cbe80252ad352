import type { Generated, SetStreams, Streams } from '../streams';

export function generate({ coefficients, train, live, final }: Streams): Generated {
  const bands = [coefficients.integer(3, 6), coefficients.integer(9, 12), coefficients.integer(15, 17)];
  const rises = bands.map(() => coefficients.uniform(8, 12));
  const base = coefficients.uniform(5, 8);
  const oversize = 10 * coefficients.integer(7, 9);
  const surcharge = coefficients.uniform(12, 16);
  const parcel = ({ features, noise }: SetStreams): number[] => {
    const [weight, side] = [features.integer(1, 20), 10 * features.integer(2, 12)];
    const byWeight = bands.reduce((price, limit, band) => price + (weight > limit ? rises[band]! : 0), base);
    return [weight, side, Math.round(100 * noise.normal(byWeight + (side > oversize ? surcharge : 0), 1)) / 100];
  };
  return {
    train: train.rows(300, parcel),
    live: live.rows(300, parcel),
    final: final.rows(1000, parcel),
    facts: { bands: bands.join(', '), oversize, surcharge: surcharge.toFixed(0) },
  };
}
