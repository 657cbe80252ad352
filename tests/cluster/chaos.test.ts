import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { openEmbedded } from '@/db/embedded';
import { startArena } from '../support/arena';
import { connectClient, type Client } from '../support/client';
import { lineLab, off } from '../support/labs';
import { startProcess } from '../support/process';
import { childrenOf, killAll, postmasterOf, treeOf } from '../support/processes';
import { hostTournament } from '../support/tournament';

/** `npm run chaos` is the long version. */
const [PLAYERS, ROUNDS] = process.env.HOLDOUT_CHAOS === 'full' ? [200, 10] : [24, 1];
const FAULTS = ['web node', 'worker', 'sandbox', 'database', 'sockets'];
const SUBMISSIONS_EACH = 25;

/** Seeded, like every use of fast-check here. */
const faults = fc.sample(fc.shuffledSubarray(FAULTS, { minLength: FAULTS.length }), ROUNDS).flat();
const dice = fc.sample(fc.noBias(fc.nat(9_999)), 20_000).values();
const roll = (below: number) => (dice.next().value ?? 0) % below;

/** Sends until the arena has answered for itself, as the browser does. */
async function insist(client: Client, name: string, input: object) {
  for (;;) {
    const answer = await client.socket
      .timeout(10_000)
      .emitWithAck(name, input)
      .catch(() => null);
    if (answer && !['unavailable', 'busy'].includes(answer.code)) return answer;
    await sleep(300);
  }
}

/** The board as a screen would have it: asked for on each connection, then pushed. */
function followBoard(client: Client, tournament: string) {
  const screen = { rows: null };
  const show = ({ rows }: any) => void (screen.rows = rows);
  const watch = () => insist(client, 'board:watch', { tournament }).then(({ board }) => show(board));
  client.socket.on('board:update', show).on('connect', watch);
  void watch();
  return screen;
}

test(
  `a tournament of ${PLAYERS} players loses nothing to ${faults.length} failures`,
  { timeout: 900_000 },
  async () => {
    const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'holdout-chaos-'));
    const database = await openEmbedded(dataDir, () => {});
    const nodes: Awaited<ReturnType<typeof startProcess>>[] = [];
    const clients: Client[] = [];
    onTestFinished(async () => {
      clients.forEach((client) => client.close());
      await Promise.all(nodes.map((node) => node.stop()));
      await database.stop();
      fs.rmSync(dataDir, { recursive: true });
    });

    const setUp = await startArena({ databaseUrl: database.url });
    await setUp.addLab('line', lineLab({ source: 'generated' }));
    const { students, staff, tournament } = await hostTournament(setUp, { minutes: 60 }, PLAYERS);
    await staff('tournament:start');
    await setUp.stop();

    const roles = [['start'], ['start', '--no-judge'], ['worker'], ['worker']];
    const settings = { DATABASE_URL: database.url, HOLDOUT_DATA_DIR: dataDir };
    nodes.push(...(await Promise.all(roles.map((args) => startProcess(settings, args)))));
    for (const [index, { token }] of students.entries()) clients.push(await connectClient(nodes[index % 2].url, token));
    const screens = clients.map((client) => followBoard(client, tournament));

    let calm = false;
    const playing = clients.map(async (client) => {
      const { run } = await insist(client, 'run:start', { lab: 'line', tournament });
      const receipts = new Map<string, number>();
      while (!calm && receipts.size < SUBMISSIONS_EACH) {
        await sleep(roll(1_500 * ROUNDS));
        const by = 1 + roll(800) / 100;
        const python = `import time\ndef predict(a, b, test_X):\n    time.sleep(${roll(4) === 0 ? 0.1 : 0})\n    return [x + ${by} for [x] in test_X]`;
        const solution = roll(2) ? { language: 'python', code: python } : { language: 'javascript', code: off(by) };
        const answer = await insist(client, 'run:submit', { runId: run.id, key: `${receipts.size}`, ...solution });
        expect(answer).toMatchObject({ ok: true });
        receipts.set(answer.submissionId, by ** 2);
      }
      return { run, receipts };
    });

    async function restart(index: number) {
      await nodes[index].kill();
      nodes[index] = await startProcess(nodes[index].settings, roles[index]);
    }
    for (const fault of faults) {
      await sleep(500 + roll(2_000));
      if (fault === 'web node') await restart(roll(2));
      if (fault === 'worker') await restart(2 + roll(2));
      if (fault === 'sandbox') killAll(childrenOf(nodes[[0, 2, 3][roll(3)]].pid));
      if (fault === 'sockets') clients.filter(() => roll(2)).forEach(({ socket }) => socket.io.engine.close());
      if (fault === 'database') {
        killAll(treeOf(postmasterOf(dataDir)));
        await sleep(200 + roll(2_000));
        await database.revive();
      }
    }
    calm = true;

    const bests = new Map<string, number>();
    for (const [index, { run, receipts }] of (await Promise.all(playing)).entries()) {
      const view = async () => (await insist(clients[index], 'run:get', { runId: run.id })).run;
      await expect
        .poll(async () => (await view()).submissions.map(({ verdict }: any) => verdict), {
          timeout: 60_000,
          interval: 250,
        })
        .not.toContain('queued');
      const { submissions, submissionsLeft, startedAt, allowanceMs } = await view();
      expect(submissions.map(({ id }: any) => id)).toEqual([...receipts.keys()]);
      const scored = submissions.filter(({ verdict }: any) => verdict !== 'system-error');
      for (const { id, score } of scored) expect(score / receipts.get(id)!).toBeCloseTo(1, 2);
      expect([submissionsLeft, startedAt, allowanceMs]).toEqual([30 - scored.length, run.startedAt, run.allowanceMs]);
      if (scored.length > 0) bests.set(students[index].handle, Math.min(...scored.map(({ score }: any) => score)));
    }

    const fresh = await startArena({ databaseUrl: database.url, judge: false });
    onTestFinished(fresh.stop);
    const { rows } = (await (await fresh.connect()).must('board:watch', { tournament })).board;
    expect(rows.map(({ score }: any) => score)).toEqual([...bests.values()].sort((a, b) => a - b).slice(0, 20));
    for (const screen of screens) await expect.poll(() => screen.rows).toEqual(rows);
    const [counts] = await fresh.sql`
    select (select count(*)::int from submissions) as submissions, count(*)::int as verdicts,
           count(*) filter (where verdict = 'system-error')::int as "systemErrors" from judgings`;
    expect(counts.verdicts).toBe(counts.submissions);
    console.log(counts);
  },
);
