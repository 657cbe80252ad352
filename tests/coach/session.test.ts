import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { LIMITS } from '@/server/rules/limits';
import { startArena, type Player, type TestArena } from '../support/arena';
import { busy, lineLab, off } from '../support/labs';
import { hostTournament } from '../support/tournament';

let t: TestArena;
beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab({ yaml: 'probes: [intercept, neighbours, randomness]' }));
  // Drawing is background work too, so it must be over before any test holds such work back.
  await (await t.connect()).must('lab:get', { lab: 'line' });
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => t.stop());

const attempt = (player: Player, coachKey: string | undefined, code = off(1), more = {}) =>
  player.must('lab:try', { lab: 'line', language: 'javascript', code, coachKey, ...more });
const ended = (player: Player, key: string) =>
  player.pushed('coach:report', (report) => report.key === key && report.state !== 'checking');
const reports = (player: Player) => player.pushes.filter(({ event }) => event === 'coach:report');

/** Keeps the coach's executions waiting until `release` is called. */
function holdProbes() {
  const run = t.sandbox!.run;
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const spy = vi.spyOn(t.sandbox!, 'run').mockImplementation(async (job) => {
    if (job.priority === 'background') await released;
    return run(job);
  });
  return {
    release,
    jobs: () => spy.mock.calls.map(([job]) => job).filter(({ priority }) => priority === 'background'),
  };
}

test('a Try is answered before any probe ends; checks then come one by one, from training rows, to the player alone', async () => {
  const [player, other] = [await t.player(), await t.player()];
  const { release, jobs } = holdProbes();
  expect(await attempt(player, 'a')).toMatchObject({ coaching: 'checking', result: { score: 1 } });
  expect(reports(player)).toEqual([]);
  release();
  expect(await ended(player, 'a')).toMatchObject({
    state: 'done',
    checks: [
      { probe: 'intercept', finding: { observed: 'Your predictions stayed where they were.' } },
      { probe: 'neighbours', passed: expect.any(String) },
      { probe: 'randomness', passed: expect.any(String) },
    ],
  });
  expect(reports(player).map(({ payload }) => payload.checks.length)).toEqual([1, 2, 3, 3]);
  expect(reports(other)).toEqual([]);
  // The held-out rows start at 7,000.
  const given = jobs().flatMap(({ problem }) => [...problem.trainX.values, ...problem.trainY, ...problem.testX.values]);
  expect(Math.max(...given)).toBeLessThan(7_000);
});

test('a newer Try stops the probes of older ones, and an account has one probe running at a time', async () => {
  const player = await t.player();
  const { release, jobs } = holdProbes();
  for (const by of [1, 2, 3]) await attempt(player, `try ${by}`, off(by));
  expect(jobs()).toHaveLength(1);
  release();
  expect(await ended(player, 'try 3')).toMatchObject({ state: 'done' });
  for (const key of ['try 1', 'try 2'])
    expect(await ended(player, key)).toMatchObject({ state: 'cut-short', checks: [] });
  expect(jobs().filter(({ code }) => code !== off(3))).toHaveLength(1);
});

test('all the probes together get the CPU of one submission', async () => {
  await t.addLab('brief', lineLab({ yaml: 'probes: [randomness]\nlimits: { javascript: { cpuMs: 300 } }' }));
  const player = await t.player();
  // Quick on the Try's folds of two rows, and endless for the coach.
  await attempt(player, 'a', off(1, `if (testX.length > 2) ${busy(60_000)}`), { lab: 'brief' });
  expect(await ended(player, 'a')).toMatchObject({ state: 'cut-short', checks: [] });
});

test('nothing is probed unasked, after a failed or refused Try, when the judges are busy, or where the host has said no', async () => {
  const {
    students: [player],
    staff,
    runOf,
    tournament,
  } = await hostTournament(t, { coach: false }, 1);
  await staff('tournament:start');
  await runOf(player);
  const { release, jobs } = holdProbes();
  expect((await attempt(player, 'a', off(1), { tournament })).coaching).toBe('off');
  expect((await attempt(player, undefined)).coaching).toBe('off');
  expect((await attempt(player, 'b', 'throw 1')).coaching).toBe('off');
  vi.spyOn(t.sandbox!, 'load').mockReturnValue({ running: 10, waiting: 30, slots: 10 });
  expect(await attempt(player, 'c')).toMatchObject({ coaching: 'busy', result: { verdict: 'scored' } });
  await t.sql`update rates set count = ${LIMITS.executionsPerMinute}, since = now() where key = ${`run:${player.id}`}`;
  await expect(attempt(player, 'd')).rejects.toThrow('limit');
  expect(jobs()).toEqual([]);
  release();
});

test('a node with no sandbox has a judge do the probing', async () => {
  const web = await startArena({ databaseUrl: t.databaseUrl, judge: false });
  try {
    const player = await web.player();
    expect((await attempt(player, 'a')).coaching).toBe('checking');
    expect((await ended(player, 'a')).checks).toHaveLength(3);
  } finally {
    await web.stop();
  }
});
