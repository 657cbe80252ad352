import fs from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startArena, type TestArena } from '../support/arena';
import { FIRST_LAB } from '../support/client';
import { busy, lineLab, off } from '../support/labs';

let t: TestArena;
beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab({ source: 'generated' }));
  await t.addLab('uploaded', lineLab());
  await t.addLab('small', lineLab({ finalRows: 0 }));
});
afterAll(() => t.stop());

async function playing(lab = 'line') {
  const player = await t.player();
  const run = await player.start(lab);
  const view = async () => (await player.must('run:get', { runId: run.id })).run;
  return { player, runId: run.id as string, run, view };
}

const solution = (file: string) => fs.readFileSync(`labs/${FIRST_LAB}/${file}`, 'utf8');

describe('scoring', () => {
  test.each([
    ['python', 'py'],
    ['javascript', 'js'],
  ])(
    'on the first lab in %s the starter earns 0, least squares 25, and the refit 25 and gold',
    async (language, extension) => {
      const { player, runId } = await playing(FIRST_LAB);
      const score = (role: string) => player.score(runId, solution(`${role}.${extension}`), language);
      expect(await score('starter')).toMatchObject({ verdict: 'scored', points: 0, gold: false });
      expect(await score('naive')).toMatchObject({ points: 25, gold: false });
      expect(await score('reference')).toMatchObject({ points: 25, gold: true });
      expect((await player.must('run:finish', { runId })).final).toMatchObject({ points: 25, gold: true });
    },
  );

  test('the best on live rows counts, and its final score decides the points', async () => {
    const { player, runId, view } = await playing();
    const best = await player.score(runId, off(-2));
    await player.score(runId, off(3));
    expect(await view()).toMatchObject({ countingId: best.submissionId, live: { score: 4, points: 10 }, final: null });
    expect((await player.must('run:finish', { runId })).final).toEqual({ score: 9, points: 9.3, gold: false });
  });

  test('a picked submission counts instead, and only until the run ends', async () => {
    const { player, runId } = await playing();
    const best = await player.score(runId, off(-2));
    const other = await player.score(runId, off(3));
    const failed = await player.score(runId, 'nonsense(');
    expect(await player.send('run:pick', { runId, submissionId: failed.submissionId })).toMatchObject({
      code: 'bad-input',
    });
    await player.must('run:pick', { runId, submissionId: other.submissionId });
    expect((await player.must('run:finish', { runId })).final).toMatchObject({ score: 4, points: 10 });
    expect(await player.send('run:pick', { runId, submissionId: best.submissionId })).toMatchObject({ code: 'closed' });
  });

  test.each([
    ['NaN', '[float("nan")] * len(test_X)'],
    ['infinity', '[float("inf")] * len(test_X)'],
    ['None', '[None] * len(test_X)'],
    ['1e308', '[1e308] * len(test_X)'],
    ['one value too few', '[0.0] * (len(test_X) - 1)'],
  ])('returning %s gets a clear verdict and is never ranked', async (_, value) => {
    const { player, runId } = await playing();
    const judged = await player.score(runId, `def predict(train_X, train_y, test_X):\n    return ${value}`, 'python');
    expect(judged).toMatchObject({
      verdict: 'invalid-output',
      score: null,
      points: null,
      error: expect.stringMatching(/\w+ \w+/),
    });
    expect((await player.must('run:finish', { runId })).final).toBeNull();
    expect((await player.must('board:watch', { lab: 'line' })).you.rowId).toBeNull();
  });

  test('on generated data a scored run shows output and the failing line, even if it prints NUL', async () => {
    const { player, runId } = await playing();
    const judged = await player.score(runId, off(0, 'console.log("seen\\0"); throw new Error("boom");'));
    expect(judged).toMatchObject({
      verdict: 'error',
      line: 2,
      output: expect.stringContaining('seen'),
      error: expect.stringContaining('boom'),
    });
  });

  test('on uploaded data nothing that is printed, raised or returned comes back', async () => {
    const { player, runId, view } = await playing('uploaded');
    for (const leak of [
      'console.log(testX.join(" leak "));',
      'throw new Error(testX.join(" leak "));',
      'return testX.map((x) => "leak" + x);',
    ]) {
      const { submissionId } = await player.score(runId, off(0, leak));
      const { code: _, ...told } = (await player.must('submission:get', { submissionId })).submission;
      expect(JSON.stringify([told, await view(), player.pushes])).not.toMatch(/leak|"line"|"output"/);
    }
  });

  test('a lab with no final rows has three significant digits and no open board', async () => {
    const { player, runId } = await playing('small');
    expect((await player.score(runId, off(1.2345))).score).toBe(1.52);
    expect((await player.must('run:finish', { runId })).final).toBeNull();
    expect((await player.must('board:watch', {})).you.rowId).toBeNull();
  });

  test('60 identical submissions at once get 60 identical verdicts', async () => {
    const players = await Promise.all(Array.from({ length: 60 }, () => playing()));
    const code = 'import random\ndef predict(a, b, test_X):\n    return [x + random.random() for [x] in test_X]';
    const verdicts = await Promise.all(players.map(({ player, runId }) => player.score(runId, code, 'python')));
    expect(new Set(verdicts.map(({ verdict, score }) => `${verdict} ${score}`))).toEqual(
      new Set([`scored ${verdicts[0].score}`]),
    );
  });

  test('order follows receipt, not judging', async () => {
    const { player, runId, view } = await playing();
    const slow = await player.submit(runId, off(2, busy(700)));
    const fast = await player.score(runId, off(-2));
    await player.judged(slow.submissionId);
    const run = await view();
    expect(run.submissions.map(({ id }: any) => id)).toEqual([slow.submissionId, fast.submissionId]);
    expect(run.countingId).toBe(fast.submissionId);
    expect(
      await player.pushed('submission:running', ({ submissionId }) => submissionId === slow.submissionId),
    ).toMatchObject({ runId });
  });

  test('a fault of ours is a system error after three tries, and uses no attempt', async () => {
    const { player, runId, view } = await playing();
    const { run } = t.sandbox!;
    let tries = 0;
    t.arena.log.level = 'silent';
    t.sandbox!.run = () => Promise.reject(new Error(`broken ${++tries}`));
    try {
      expect(await player.score(runId, off(0))).toMatchObject({
        verdict: 'system-error',
        error: expect.stringContaining('our fault'),
      });
    } finally {
      t.sandbox!.run = run;
      t.arena.log.level = 'warn';
    }
    expect(tries).toBe(3);
    expect((await view()).submissionsLeft).toBe(30);
  });

  test('a fault of ours is tried again later when the run has ended, since the player can no longer do so', async () => {
    const { player, runId } = await playing();
    const { run } = t.sandbox!;
    let tries = 0;
    t.arena.log.level = 'silent';
    t.sandbox!.run = (...job) => (++tries <= 3 ? Promise.reject(new Error('broken')) : run(...job));
    try {
      await player.submit(runId, off(0));
      expect((await player.must('run:finish', { runId })).final).toMatchObject({ score: 1, points: 10 });
    } finally {
      t.sandbox!.run = run;
      t.arena.log.level = 'warn';
    }
  });
});

describe('Try', () => {
  test('cross-validates on training rows, shows everything and is never counted', async () => {
    const { player, view } = await playing('uploaded');
    const { result } = await player.must('lab:try', {
      lab: 'uploaded',
      language: 'javascript',
      code: off(3, 'console.log(trainX.length, testX.length)'),
    });
    expect(result).toMatchObject({ verdict: 'scored', folds: 10, score: 9, medianError: 3, output: '18 2\n' });
    expect(result.points.map(({ actual }: any) => actual).sort((a: number, b: number) => a - b)).toEqual([
      ...Array(20).keys(),
    ]);
    expect((await view()).submissions).toEqual([]);
  });

  test('runs fewer folds when ten would overrun the CPU limit', async () => {
    await t.addLab('tight', lineLab({ yaml: 'limits: { python: { cpuMs: 1000 } }' }));
    const code =
      'import time\ndef predict(a, b, test_X):\n    began = time.process_time()\n    while time.process_time() < began + 0.3: pass\n    return [x for [x] in test_X]';
    const { result } = await (await t.player()).must('lab:try', { lab: 'tight', language: 'python', code });
    expect(result).toMatchObject({ verdict: 'scored', ofFolds: 10, score: 0 });
    expect(result.folds).toBeLessThanOrEqual(3);
  });
});

describe('limits', () => {
  test('a retry with the same key returns the first receipt, even in parallel and after the deadline', async () => {
    const { player, runId, view } = await playing();
    const receipts = await Promise.all([1, 2, 3, 4].map(() => player.submit(runId, off(1), 'javascript', 'same')));
    t.skip(700_000);
    receipts.push(await player.submit(runId, off(2), 'javascript', 'same'));
    expect(new Set(receipts.map(({ submissionId }) => submissionId)).size).toBe(1);
    expect((await view()).submissions).toHaveLength(1);
  });

  test('of 20 parallel submissions with one attempt left, one is accepted', async () => {
    const { player, runId } = await playing();
    for (let used = 0; used < 29; used++) await player.score(runId, off(used));
    const answers = await Promise.all(Array.from({ length: 20 }, () => player.submit(runId, off(0))));
    expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
    expect(answers.find(({ ok }) => !ok).message).toContain('30 submissions');
  });

  test('a runaway loop leaves room for one more submission, and no third', async () => {
    const { player, runId } = await playing();
    await player.submit(runId, off(0, busy(3_000)));
    expect(await player.score(runId, off(1))).toMatchObject({ verdict: 'scored' });
    await player.submit(runId, off(0, busy(1_000)));
    expect(await player.submit(runId, off(1))).toMatchObject({ code: 'busy' });
  });

  test('an account has 60 submissions or tries a minute', async () => {
    const { player, runId } = await playing();
    for (let count = 0; count < 59; count++)
      await player.must('lab:try', { lab: 'line', language: 'javascript', code: '' });
    await player.score(runId, off(1));
    expect(await player.submit(runId, off(1))).toMatchObject({ code: 'limit', message: expect.stringContaining('60') });
    t.skip(60_000);
    expect(await player.submit(runId, off(1))).toMatchObject({ ok: true });
  });

  test('a lab can be started 20 times a day', async () => {
    const player = await t.player();
    for (let count = 0; count < 20; count++)
      await player.must('run:finish', { runId: (await player.start('line')).id });
    expect(await player.send('run:start', { lab: 'line' })).toMatchObject({ code: 'limit' });
    t.skip(86_400_000);
    expect(await player.send('run:start', { lab: 'line' })).toMatchObject({ ok: true });
  });

  test.each([
    [{ code: 'é'.repeat(33_000) }, 'code is over the limit of 64 KB.'],
    [{ code: 'a\0b' }, 'code holds a character that is not text.'],
    [{ key: 'k'.repeat(65) }, 'key may have at most 64 characters.'],
    [{ language: 'cobol' }, 'language must be "python" or "javascript".'],
    [{ runId: 7 }, 'runId is not a valid id.'],
    [{ code: undefined }, 'code is missing.'],
  ])('bad input is refused with its cause (%#)', async (change, message) => {
    const { player, runId } = await playing();
    const answer = await player.send('run:submit', { runId, key: 'k', language: 'python', code: '', ...change });
    expect(answer).toEqual({ ok: false, code: 'bad-input', message });
  });

  test("another player's run and code are refused like ones that don't exist", async () => {
    const { player, runId } = await playing();
    const { submissionId } = await player.score(runId, off(1));
    const other = await t.player();
    for (const name of ['run:get', 'run:finish', 'run:pick', 'run:submit', 'submission:get']) {
      expect(await other.send(name, { runId, submissionId, key: 'k', language: 'python', code: '' })).toMatchObject({
        code: 'not-found',
      });
    }
    expect(other.pushes).toEqual([]);
  });
});

describe('the clock', () => {
  test('Start gives the same run while it lasts, however many tabs press it', async () => {
    const player = await t.player();
    const started = await Promise.all(Array.from({ length: 8 }, () => player.start('line')));
    expect(new Set(started.map(({ id }) => id)).size).toBe(1);
    t.skip(240_000);
    expect((await player.start('line')).remainingMs).toBeLessThanOrEqual(360_000);
    t.skip(360_000);
    expect((await player.start('line')).id).not.toBe(started[0].id);
  });

  test('code received before the deadline counts though it is judged after, and later code is refused', async () => {
    const { player, runId, view } = await playing();
    t.skip((await view()).remainingMs - 100);
    await player.submit(runId, off(1, busy(500)));
    t.skip(2_200);
    expect(await player.submit(runId, off(0))).toMatchObject({ code: 'closed' });
    await expect.poll(view).toMatchObject({ phase: 'over', settled: true, final: { score: 0, points: 10 } });
  });

  test('when time runs out the draft edited last is submitted, and a late edit is not', async () => {
    const { player, view } = await playing();
    const save = (code: string, language = 'javascript', editedAgoMs = 0) =>
      player.must('draft:save', { lab: 'line', language, code, editedAgoMs });
    t.skip(60_000);
    await save(off(3));
    await save('older = 1', 'python', 5_000);
    await save('// held up on a laptop that was offline', 'javascript', 9_000);
    t.skip(600_000);
    await save(off(1));
    await expect
      .poll(view)
      .toMatchObject({ settled: true, submissions: [{ key: null, score: 9 }], final: { score: 4 } });
    expect((await player.must('run:current', { lab: 'line' })).drafts.map(({ code }: any) => code)).toEqual([
      off(1),
      'older = 1',
    ]);
  });

  test.each([
    ['the starter', off(10), 1],
    ['already submitted', off(1), 1],
  ])('a draft that is %s is not submitted', async (_, code, count) => {
    const { player, runId, view } = await playing();
    await player.score(runId, off(1));
    await player.must('draft:save', { lab: 'line', language: 'javascript', code });
    t.skip(603_000);
    await expect.poll(async () => (await view()).settled).toBe(true);
    expect((await view()).submissions).toHaveLength(count);
  });
});
