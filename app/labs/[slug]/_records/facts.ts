import { formatScore, LANGUAGE_NAMES } from '@/app/_ui/format';
import type { ExperimentRecord } from '@/server/protocol/records';
import { METRICS } from '@/server/rules/metrics';

/** A record in words, by heading. */
export function factsOf({ lab, data, environment, metric, live, final }: ExperimentRecord): Record<string, string> {
  const versions = Object.entries(environment.versions).map((entry) => entry.join(' '));
  const split = Object.entries(data.rows).filter(([, rows]) => rows > 0);
  return {
    'Live score': formatScore(live.score),
    ...(final && { 'Final score': formatScore(final.score) }),
    Metric: `${METRICS[metric].label}, ${METRICS[metric].higherIsBetter ? 'higher' : 'lower'} is better`,
    Lab: `${lab.title}, version ${lab.version}`,
    Split: split.map(([set, rows]) => `${rows.toLocaleString('en-US')} ${set}`).join(', '),
    'Data fingerprint': data.fingerprint,
    Seed: String(environment.seed),
    Language: LANGUAGE_NAMES[environment.language] + (versions.length > 0 ? ` (${versions.join(', ')})` : ''),
  };
}
