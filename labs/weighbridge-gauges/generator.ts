import type { Generated, SetStreams, Streams } from '../streams';

const GAUGES = 6;

export function generate({ coefficients, train, live, final }: Streams): Generated {
  const base = coefficients.uniform(6, 10);
  const perUnit = coefficients.uniform(2.6, 3.4);
  const newJitter = coefficients.uniform(0.001, 0.002);
  const wornJitter = coefficients.uniform(0.08, 0.12);
  const lorry = ({ features, noise }: SetStreams, jitter: number): number[] => {
    const strain = features.uniform(1, 10);
    const readings = Array.from({ length: GAUGES }, () => features.normal(strain, jitter));
    return [...readings, noise.normal(base + perUnit * strain, 1)];
  };
  return {
    train: train.rows(40, (streams) => lorry(streams, newJitter)),
    live: live.rows(300, (streams) => lorry(streams, wornJitter)),
    final: final.rows(1000, (streams) => lorry(streams, wornJitter)),
    facts: {
      newJitter: newJitter.toPrecision(2),
      wornJitter: wornJitter.toPrecision(2),
      perUnit: perUnit.toFixed(1),
      fairShare: (perUnit / GAUGES).toFixed(2),
    },
  };
}
