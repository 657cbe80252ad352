import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { prepareJob, takingTurns } from './job';
import { LAB, withServer, type Server } from './server';
import { perSecond, report } from './stats';

const BATCH = 10_000;
const REST_MS = 30_000;

/** Proportional set size, which counts a page that several processes share once. */
function megabytes(pids: number[], field: 'Pss' | 'Pss_Anon'): number {
  const kilobytes = pids.map((pid) => {
    try {
      return Number(
        new RegExp(`^${field}: +(\\d+)`, 'm').exec(fs.readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? 0,
      );
    } catch {
      return 0;
    }
  });
  return kilobytes.reduce((sum, size) => sum + size, 0) / 1_024;
}

/** PostgreSQL's shared buffers fill up to their fixed size as rows are stored, so a leak shows in private memory. */
async function reportAtRest(server: Server, when: string): Promise<void> {
  await sleep(REST_MS);
  report(
    `Memory of all processes at rest, ${when}`,
    megabytes(server.pids(), 'Pss'),
    'MB',
    `${Math.round(megabytes(server.pids(), 'Pss_Anon'))} MB private`,
  );
}

export function memory(): Promise<void> {
  return withServer(async (server) => {
    const job = await prepareJob(server);
    for (const path of ['/', `/labs/${LAB}`, '/leaderboard']) await (await fetch(server.url + path)).text();
    await reportAtRest(server, 'after the first pages');
    for (let done = BATCH; done <= 11 * BATCH; done += BATCH) {
      const players = await server.players(BATCH / 25);
      const submit = takingTurns(players, job);
      await perSecond(BATCH, 16, (index) => submit(index % 2 ? 'python' : 'javascript'));
      for (const { ask, runId, socket } of players) await ask('run:finish', { runId }).then(() => socket.close());
      if (done % (5 * BATCH) === BATCH) await reportAtRest(server, `after ${done.toLocaleString('en')} submissions`);
    }
  });
}
