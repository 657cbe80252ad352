import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { LANGUAGES } from '../server/rules/verdicts';
import { prepareJob, takingTurns, VARIANTS } from './job';
import { withServer } from './server';
import { median, perSecond, quantile, report, timeEach, timeMs } from './stats';

const ROUNDS = 5;

/** The arena and the cold process take turns, so that whatever else the machine does falls on both. */
export function speed(): Promise<void> {
  return withServer(async (server) => {
    const job = await prepareJob(server);
    const submit = takingTurns(await server.players(500), job);
    for (const variant of VARIANTS) await perSecond(300, 8, () => submit(variant));

    const cold = { times: [] as number[], rates: [] as number[] };
    const arena = VARIANTS.map((variant) => ({ variant, times: [] as number[], rates: [] as number[] }));
    for (let round = 0; round < ROUNDS; round++) {
      cold.times.push(...(await timeEach(20, job.cold)));
      for (const { variant, times } of arena) times.push(...(await timeEach(100, () => submit(variant))));
      const cores = availableParallelism();
      cold.rates.push(Math.max(await perSecond(30, cores, job.cold), await perSecond(30, 2 * cores, job.cold)));
      for (const { variant, rates } of arena) rates.push(await perSecond(600, 16, () => submit(variant)));
    }
    report('Cold Python process, median', median(cold.times), 'ms');
    for (const { variant, times } of arena) {
      const remark = `${(median(cold.times) / median(times)).toFixed(1)} times lower; p95 ${quantile(times, 0.95).toFixed(1)} ms`;
      report(`Submit to result in ${variant}, median`, median(times), 'ms', remark);
    }
    report('Cold Python processes a second', median(cold.rates), '/s');
    for (const { variant, rates } of arena) {
      report(
        `Submissions a second in ${variant}`,
        median(rates),
        '/s',
        `${(median(rates) / median(cold.rates)).toFixed(1)} times`,
      );
    }
  });
}

/** On a server that has scored nothing before. */
export function burst(): Promise<void> {
  return withServer(async (server) => {
    const job = await prepareJob(server);
    const players = await server.players(300);
    for (const language of LANGUAGES) {
      report(
        `300 submissions at once in ${language}, all scored`,
        await timeMs(() => Promise.all(players.map((player) => job.submit(player, language)))),
        'ms',
      );
    }
  });
}

const LOOPS = {
  python: 'def predict(train_X, train_y, test_X):\n    while True: pass',
  javascript: 'function predict() { for (;;); }',
};

/** Quick submissions arrive ten a second, beginning as soon as the loops have been accepted. */
export async function loops(): Promise<void> {
  for (const count of [20, 200]) {
    for (const language of LANGUAGES) {
      await withServer(async (server) => {
        const job = await prepareJob(server);
        const submit = takingTurns(await server.players(100), job);
        const looping = await server.players(count);
        await Promise.all(
          looping.map(({ ask, runId }) => ask('run:submit', { runId, key: 'loop', language, code: LOOPS[language] })),
        );
        const times = await Promise.all(
          Array.from({ length: 100 }, (_, index) => sleep(100 * index).then(() => timeMs(() => submit(language)))),
        );
        report(
          `A quick submission beside ${count} loops in ${language}, p95`,
          quantile(times, 0.95),
          'ms',
          `slowest ${Math.round(Math.max(...times))} ms`,
        );
      });
    }
  }
}
