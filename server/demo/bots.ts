import type { Attempt } from './line';
import { descent, neighbours, ridge, trimmed, TYPO, WRONG_LENGTH, WRONG_SHAPE } from './solutions';

/** Submits once this share of the race has passed, and gives the live score. */
export type Submit = (share: number, attempt: Attempt) => Promise<number | null>;

export interface Bot {
  handle: string;
  /** Its name on the roster. */
  name: string;
  needsPython: boolean;
  question?: string;
  play(submit: Submit): Promise<void>;
}

/** Spreads its attempts evenly between two shares of the race. */
function scripted(handle: string, name: string, [from, to]: [number, number], attempts: Attempt[]): Bot {
  return {
    handle: `bot-${handle}`,
    name: `Bot: ${name}`,
    needsPython: attempts.some(({ language }) => language === 'python'),
    async play(submit) {
      for (const [index, attempt] of attempts.entries())
        await submit(from + ((to - from) * index) / Math.max(1, attempts.length - 1), attempt);
    },
  };
}

const PROBES = 24;
const PROBE_SIZE = 0.1;

/**
 * Fits the noise in the live rows from their scores alone. Adding h times a pattern of signs changes the MSE by
 * 2hc + h², which gives c; adding -c instead lowers it by c². On the final rows each such nudge adds about c².
 */
async function overfit(submit: Submit): Promise<void> {
  await submit(0.08, neighbours(12));
  await submit(0.2, trimmed(0));
  let mse = await submit(0.36, trimmed(3));
  const nudges: number[] = [];
  while (mse !== null && nudges.length < PROBES) {
    const probed = await submit(0.4 + (0.3 * nudges.length) / PROBES, trimmed(3, [...nudges, PROBE_SIZE]));
    if (probed === null) return;
    const overlap = (probed - mse - PROBE_SIZE ** 2) / (2 * PROBE_SIZE);
    nudges.push(-overlap);
    mse -= overlap ** 2;
  }
}

export const BOTS: Bot[] = [
  { handle: 'bot-overfit', name: 'Bot: tunes on the live score', needsPython: false, play: overfit },
  scripted('careful', 'drops the bad rows', [0.1, 0.6], [descent(4), trimmed(0), trimmed(1), trimmed(2), trimmed(3)]),
  scripted(
    'huber',
    'clips its errors',
    [0.04, 0.66],
    [descent(2), descent(7), descent(30), descent(200, 4), descent(300, 1)],
  ),
  scripted('hasty', 'submits first', [0.02, 0.5], [TYPO, neighbours(22), WRONG_LENGTH, neighbours(3), trimmed(7)]),
  scripted('sleeper', 'saves its best', [0.14, 0.86], [neighbours(20), neighbours(8), trimmed(1), trimmed(4)]),
  scripted('pruner', 'drops too much', [0.12, 0.7], [descent(3), descent(12), trimmed(2), trimmed(12)]),
  scripted(
    'descent',
    'trains for longer',
    [0.06, 0.82],
    [1, 3, 6, 10, 20, 80].map((epochs) => descent(epochs)),
  ),
  scripted('ridge', 'eases its penalty', [0.07, 0.64], [WRONG_SHAPE, ...[900, 250, 60, 5].map(ridge)]),
  scripted('nearest', 'asks the neighbours', [0.05, 0.78], [24, 16, 10, 5, 3].map(neighbours)),
  scripted('late', 'sits down late', [0.55, 0.84], [WRONG_LENGTH, descent(5), trimmed(0)]),
  scripted('timid', 'keeps a heavy penalty', [0.18, 0.8], [2_000, 700, 300].map(ridge)),
  {
    ...scripted('typo', 'stuck on a typo', [0.1, 0.88], [TYPO, TYPO, TYPO, neighbours(14)]),
    question: 'Why is test_x not defined?',
  },
];
