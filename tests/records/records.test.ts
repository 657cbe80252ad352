import { afterAll, beforeAll, expect, test } from 'vitest';
import { startArena, type TestArena } from '../support/arena';
import { lineLab, off } from '../support/labs';
import { hostTournament } from '../support/tournament';

let t: TestArena;
beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab({ source: 'generated' }));
  await t.addLab('uploaded', lineLab());
});
afterAll(() => t.stop());

const get = (path: string, token?: string) =>
  fetch(t.url + path, { headers: token ? { authorization: `Bearer ${token}` } : {} });

test('a record holds what it takes to repeat a submission, and downloads as the same JSON', async () => {
  const player = await t.player();
  const { id: runId } = await player.start('line');
  const sent = { runId, key: 'k', language: 'javascript', code: off(2), note: 'two above' };
  const { submissionId } = await player.must('run:submit', sent);
  await player.judged(submissionId);
  const { record } = await player.must('submission:record', { submissionId });
  expect(record).toMatchObject({
    submission: { number: 1, note: 'two above' },
    lab: { slug: 'line', version: 1 },
    data: { fingerprint: expect.stringMatching(/^[0-9a-f]{32}$/), rows: { train: 20, live: 20, final: 40 } },
    environment: {
      language: 'javascript',
      seed: 1,
      versions: (t.sandbox!.status().languages.javascript as any).versions,
    },
    metric: 'mse',
    live: { verdict: 'scored', score: 4 },
    final: null,
    code: off(2),
  });
  expect(record.environment.versions['ml-matrix']).toMatch(/^\d+\./);
  const download = await get(`/api/submissions/${submissionId}/record.json`, player.token);
  expect(download.headers.get('content-disposition')).toMatch(/line-.*-1\.json/);
  expect(await download.json()).toEqual(record);
  for (const { fingerprint } of await t.sql`select fingerprint from draws`) {
    expect(fingerprint).not.toContain(record.data.fingerprint);
  }
});

test('only the submission that counts has a final score, and only once the run is over', async () => {
  const player = await t.player();
  const { id: runId } = await player.start('line');
  const scored = [await player.score(runId, off(3)), await player.score(runId, off(4))];
  const finals = () =>
    Promise.all(scored.map(async (each) => (await player.must('submission:record', each)).record.final?.score));
  expect(await finals()).toEqual([undefined, undefined]);
  await player.must('run:finish', { runId });
  expect(await finals()).toEqual([4, undefined]);
});

test('on uploaded data a record carries nothing that the code chose', async () => {
  const player = await t.player();
  const { id } = await player.start('uploaded');
  const failed = await player.score(id, off(0, 'console.log(testX); throw new Error(String(testX));'));
  const { record } = await player.must('submission:record', failed);
  expect(record.live).toEqual({ verdict: 'error', score: null, points: null, gold: false, error: failed.error });
  expect(failed.error).not.toMatch(/7001/);
});

test('submissions compare across runs on one draw, and otherwise the reason is given', async () => {
  const {
    students: [player],
    staff,
    score,
  } = await hostTournament(t, {}, 1);
  const first = await player.score((await player.start('line')).id, off(3));
  await player.must('run:finish', first);
  const { id } = await player.start('line');
  const [better, failed] = [await player.score(id, off(1)), await player.score(id, 'throw 1')];
  const elsewhere = await player.score((await player.start('uploaded')).id, off(1));
  await staff('tournament:start');
  const contested = await score(player, off(1));
  const against = async (other: any) =>
    (await player.must('submission:compare', { ...first, otherId: other.submissionId })).comparison;

  expect(await against(better)).toMatchObject({
    comparable: true,
    better: 'second',
    cautions: [expect.stringMatching(/20 live rows/)],
  });
  expect(await against(first)).toMatchObject({ comparable: true, better: 'neither' });
  for (const [other, reason] of [
    [failed, /second failed/],
    [elsewhere, /different labs/],
    [contested, /tournament/],
  ]) {
    expect(await against(other)).toMatchObject({
      comparable: false,
      better: null,
      obstacles: [expect.stringMatching(reason)],
    });
  }
  const { submissions } = await player.must('submission:list', { lab: 'line' });
  expect(submissions.map(({ id, number, tournament }: any) => [id, number, tournament])).toEqual([
    [contested.submissionId, 1, 'Week 1'],
    [failed.submissionId, 2, null],
    [better.submissionId, 1, null],
    [first.submissionId, 1, null],
  ]);
  expect((await (await t.player()).must('submission:list', { lab: 'line' })).submissions).toEqual([]);
});

test('the CSV has every training row exactly, gaps empty, names as text, and no held-out row', async () => {
  const train = Array.from({ length: 25_000 }, (_, row) => `${row === 5 ? '' : row / 7},${row / 3}`);
  const files = lineLab() as Record<string, string>;
  await t.addLab('long', {
    ...files,
    'lab.yaml': files['lab.yaml'].replace('label: y', 'label: "=y"'),
    'data.csv': files['data.csv'].replace(/^x,y,set\n(.*train\n)+/, `x,=y,set\n${train.join(',train\n')},train\n`),
  });
  const [header, ...lines] = (await (await get('/api/labs/long/train.csv')).text()).trimEnd().split('\r\n');
  expect(header).toBe(`x,"'=y"`);
  expect(lines.sort()).toEqual(train.sort());
});

test("a tournament's rows download only once the player's clock runs", async () => {
  const {
    students: [player],
    staff,
    runOf,
    tournament,
  } = await hostTournament(t, {}, 1);
  const path = `/api/labs/line/train.csv?tournament=${tournament}`;
  expect([(await get(path)).status, (await get(path, player.token)).status]).toEqual([401, 409]);
  await staff('tournament:start');
  await runOf(player);
  expect((await (await get(path, player.token)).text()).trimEnd().split('\n')).toHaveLength(21);
});
