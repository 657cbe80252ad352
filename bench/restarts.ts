import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pRetry from 'p-retry';
import { startProcess, type ArenaProcess } from '../tests/support/process';
import { labSolution } from './job';
import { withServer, type Player, type Server } from './server';
import { check, median, report, timeMs } from './stats';

/** Each start includes its PostgreSQL, which the stop before it shut down. */
async function laterStarts(): Promise<void> {
  const settings = { HOLDOUT_DATA_DIR: fs.mkdtempSync(path.join(os.tmpdir(), 'holdout-bench-')) };
  const times: number[] = [];
  let arena = await startProcess(settings);
  for (let round = 0; round < 5; round++) {
    await arena.stop();
    times.push(await timeMs(async () => (arena = await startProcess(settings))));
  }
  await arena.stop();
  fs.rmSync(settings.HOLDOUT_DATA_DIR, { recursive: true });
  report('A later start, median', median(times), 'ms', `slowest ${Math.round(Math.max(...times))} ms`);
}

/** The worker is killed in mid-job, with a second one standing by. */
async function deadWorker(server: Server): Promise<void> {
  const workers: ArenaProcess[] = [];
  const addWorker = async (): Promise<number> =>
    workers.push(await startProcess({ DATABASE_URL: server.databaseUrl }, ['worker']));
  try {
    await addWorker();
    await pRetry(async () => check((await fetch(`${server.url}/api/health`)).ok, 'no judge joined'), { retries: 3 });
    const [player] = (await server.players(1)) as [Player];
    const running = (): Promise<unknown> => new Promise((resolve) => player.socket.once('submission:running', resolve));
    const code = `import time\ntime.sleep(3)\n${labSolution('reference', 'python').code}`;
    const judged = player.score({ language: 'python', code });
    await running();
    await addWorker();
    await workers[0]?.kill();
    const ms = await timeMs(() =>
      Promise.race([running(), judged.then(() => check(false, 'the job was never cut off'))]),
    );
    check((await judged).gold === true, 'the resumed job lost its score');
    report("From a worker's death until its job runs elsewhere", ms, 'ms');
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}

export async function restarts(): Promise<void> {
  await laterStarts();
  await withServer(deadWorker, ['start', '--no-judge']);
}
