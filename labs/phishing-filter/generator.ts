import type { Generated, RowSet, Streams } from '../streams';

const PHISHING_SHARE = 0.1;

export function generate({ coefficients, train, live, final }: Streams): Generated {
  // How far phishing sits from genuine mail in each column, in standard deviations.
  const links = coefficients.uniform(0.55, 0.62);
  const capitals = coefficients.uniform(0.52, 0.6);
  const age = coefficients.uniform(0.55, 0.62);
  const emails = (set: RowSet, count: number): number[][] => {
    const phishing = new Set(set.order.positions(Math.round(count * PHISHING_SHARE), count));
    return set.rows(count, ({ features }, index) => {
      const label = Number(phishing.has(index));
      const value = (mean: number, deviation: number, shift: number): number =>
        Math.max(0, Math.round(features.normal(mean + label * shift * deviation, deviation)));
      return [value(6, 2.5, links), value(12, 4, capitals), value(70, 22, -age), label];
    });
  };
  const rows = emails(train, 800);
  return {
    train: rows,
    live: emails(live, 1000),
    final: emails(final, 1000),
    facts: {
      phishing: rows.filter((row) => row[3] === 1).length,
      idleAccuracy: Math.round(100 * (1 - PHISHING_SHARE)),
    },
  };
}
