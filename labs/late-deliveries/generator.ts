import type { Generated, RowSet, Streams } from '../streams';

export function generate({ coefficients, train, live, final }: Streams): Generated {
  const base = coefficients.uniform(8, 14);
  const perKm = coefficients.uniform(2.6, 3.4);
  const perDish = coefficients.uniform(0.8, 1.4);
  const orders = (set: RowSet, count: number): { rows: number[][]; delays: Map<number, number> } => {
    // Exactly a fifth are late in every set, so that the target means the same on each.
    const delays = new Map(set.order.positions(count / 5, count).map((index) => [index, set.noise.uniform(25, 55)]));
    const rows = set.rows(count, ({ features, noise }, index) => {
      const [distance, dishes] = [features.integer(5, 120) / 10, features.integer(1, 8)];
      return [distance, dishes, noise.normal(base + perKm * distance + perDish * dishes, 2) + (delays.get(index) ?? 0)];
    });
    return { rows, delays };
  };
  const { rows, delays } = orders(train, 300);
  const totalDelay = [...delays.values()].reduce((sum, delay) => sum + delay, 0);
  return {
    train: rows,
    live: orders(live, 400).rows,
    final: orders(final, 1000).rows,
    facts: {
      lateOrders: delays.size,
      meanDelay: (totalDelay / delays.size).toFixed(0),
      lift: (totalDelay / rows.length).toFixed(1),
    },
  };
}
