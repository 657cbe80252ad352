import { afterAll, beforeAll, expect, test } from 'vitest';
import { drawRows } from '@/server/labs/store-draws';
import { startArena, type TestArena } from '../support/arena';
import { FIRST_LAB, type Client } from '../support/client';
import { lineLab, off } from '../support/labs';
import { hostTournament } from '../support/tournament';

let t: TestArena;
beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab({ source: 'generated' }));
});
afterAll(() => t.stop());

const MINUTE = 60_000;

/** Every number and string that a client has been sent. */
function received(client: Client) {
  const numbers = new Set<number>();
  const text = JSON.stringify([client.pushes, client.answers], (_, value) => {
    if (typeof value === 'number') numbers.add(value);
    // A download's numbers are inside its text.
    if (value?.file)
      for (const [figure] of String(value.file.content).matchAll(/-?\d+\.\d+/g)) numbers.add(Number(figure));
    return value;
  });
  return { numbers, text };
}

async function publicViews(client: Client, tournament: string) {
  const { version: _board, ...board } = (await client.must('board:watch', { tournament })).board;
  const { version: _show, ...show } = (await client.must('tournament:watch', { tournament })).show;
  return { board, show };
}

test('nothing that a player or a spectator receives holds a label, a final score, a frozen result, a roster name or other code', async () => {
  const {
    students: [player, rival],
    staff,
    score,
    runOf,
    tournament,
    classId,
    settleAfter,
  } = await hostTournament(t, { labs: [FIRST_LAB], freezeMinutes: 4 });
  await staff('member:multiplier', { userId: rival.id, multiplier: 1.375 });
  const spectator = await t.connect();
  const known = { tournament, classId, lab: FIRST_LAB, runId: undefined, submissionId: undefined };
  const reads = [
    'lab:get',
    'lab:list',
    'run:current',
    'run:get',
    'lab:train-csv',
    ...['get', 'list', 'record', 'record-json', 'compare'].map((name) => `submission:${name}`),
    'board:watch',
    'class:get',
    'class:log',
    ...['get', 'watch', 'console', 'debrief', 'results', 'results-csv', 'settings'].map((name) => `tournament:${name}`),
  ];
  const askEverything = (extra: { runId?: string; submissionId?: string } = {}) =>
    Promise.all(
      [player, spectator].flatMap((client) =>
        reads.map((name) => client.send(name, { ...known, ...extra, otherId: extra.submissionId })),
      ),
    );
  const guess = (value: number, mark = '') =>
    `/* ${mark} */ function predict(a, b, test) { return test.map(([x, y]) => ${value} + 2.5 * x + 1.5 * y); }`;

  await askEverything();
  expect((await player.must('lab:get', known)).lab).toMatchObject({
    train: null,
    starter: {},
    reference: {},
    lesson: { brief: '', walkthrough: '' },
  });
  expect(await player.send('lab:train-csv', known)).toMatchObject({ code: 'closed' });
  await staff('tournament:start');
  const own = await score(player, guess(13.37));
  const other = await score(rival, guess(12.91, 'private code'));
  await player.send('submission:compare', { submissionId: own.submissionId, otherId: other.submissionId });
  await player.must('lab:try', { ...known, language: 'javascript', code: guess(13.37), coachKey: 'k' });
  await player.pushed('coach:report', ({ state }) => state !== 'checking');
  await askEverything({ runId: own.runId, submissionId: own.submissionId });
  t.skip(7 * MINUTE);
  const frozen = await score(rival, guess(10.77, 'private code'));
  await askEverything({ runId: frozen.runId, submissionId: frozen.submissionId });
  await player.must('run:finish', { runId: (await runOf(player)).id });
  await settleAfter(10 * MINUTE);
  await staff('tournament:reveal', { step: 0 });
  await askEverything({ runId: own.runId, submissionId: own.submissionId });

  const { results } = await staff('tournament:results');
  const finals = results.flatMap(({ labs }: any) => labs[0].score ?? []);
  const [{ draw_id: drawId }] = await t.sql`select draw_id from tournament_labs where tournament_id = ${tournament}`;
  const draw = await drawRows(t.arena, drawId);
  const shown = new Set([...draw.problem.trainY, ...draw.problem.trainX.values]);
  const [{ seed, fingerprint }] = await t.sql`select seed, fingerprint from draws where id = ${drawId}`;
  expect(finals).toHaveLength(2);
  for (const client of [player, spectator]) {
    const { numbers, text } = received(client);
    expect(numbers).toContain(own.score);
    // A short figure, such as a live score, can equal one of a thousand labels by chance.
    const labels = [...draw.testY].filter((label) => !shown.has(label) && Number(label.toPrecision(4)) !== label);
    expect(
      [...labels, ...finals, frozen.score, draw.baseline.final!, 1.375].filter((secret) => numbers.has(secret)),
    ).toEqual([]);
    expect(text).not.toMatch(new RegExp(`private code|Roster name of ${rival.id}`));
    expect([seed, fingerprint].filter((secret) => text.includes(secret))).toEqual([]);
  }
  expect(received(spectator).text).not.toContain('Roster name');
  expect((await player.must('lab:get', known)).lab).toMatchObject({ reference: {}, lesson: { walkthrough: '' } });

  await staff('tournament:publish');
  expect((await player.must('lab:get', known)).lab.lesson.walkthrough).not.toBe('');
  expect((await runOf(player)).final.score).toBe(results.find(({ userId }: any) => userId === player.id).labs[0].score);
});

test('behind a freeze only "pending" differs for a spectator, and after the standard end nothing does', async () => {
  const {
    students: [a, b, newcomer],
    staff,
    score,
    tournament,
    consoleView,
  } = await hostTournament(t, { freezeMinutes: 2 });
  await staff('member:multiplier', { userId: b.id, multiplier: 2 });
  await staff('tournament:start');
  await score(a, off(3));
  const first = await score(b, off(5));
  t.skip(8.5 * MINUTE);
  const spectator = await t.connect();
  const before = await publicViews(spectator, tournament);
  await score(b, off(1));
  await score(newcomer, off(0));
  await b.must('run:pick', { runId: first.runId, submissionId: first.submissionId });
  const after = await publicViews(spectator, tournament);
  const withoutPending = (views: object) =>
    JSON.stringify(views, (key, value) => (key === 'pending' ? undefined : value));
  expect(withoutPending(after)).toBe(withoutPending(before));
  expect([before.show.pending, after.show.pending, after.board.rows[1].pending]).toEqual([0, 2, 1]);
  expect((await consoleView()).roster.find(({ rank }: any) => rank === 1).name).toBe(newcomer.handle);
  expect(await publicViews(await t.connect(a.token), tournament)).toEqual(after);

  t.skip(2 * MINUTE);
  const ended = await publicViews(spectator, tournament);
  await score(b, off(0.5));
  expect(await publicViews(spectator, tournament)).toEqual(ended);
  expect(ended.show.phase).toBe('ended');
});

test('the reveal goes from the bottom to the top, forwards and back, and sends no result before its step', async () => {
  const { students, host, staff, score, tournament, settleAfter } = await hostTournament(t);
  const spectator = await t.connect();
  await publicViews(spectator, tournament);
  await staff('tournament:start');
  // Live: 2.25, 6.25, 7.29. Final: 6.25, 2.25 and 2.89, so the leader has overfitted.
  for (const [index, by] of [-1.5, 2.5, 2.7].entries()) await score(students[index], off(by));
  expect(await host.send('tournament:reveal', { tournament, step: 1 })).toMatchObject({ code: 'closed' });
  await settleAfter(11 * MINUTE);
  const at = async (step: number) => {
    await staff('tournament:reveal', { step });
    return (await publicViews(spectator, tournament)).show.rows.map(
      ({ name, score, provisional }: any) =>
        `${students.findIndex(({ handle }) => handle === name)}: ${score}${provisional ? '?' : ''}`,
    );
  };
  expect(await at(0)).toEqual(['0: 2.25?', '1: 6.25?', '2: 7.29?']);
  expect(received(spectator).numbers).not.toContain(2.89);
  expect(await at(1)).toEqual(['0: 2.25?', '2: 2.89', '1: 6.25?']);
  expect((await publicViews(spectator, tournament)).show.reveal.was).toMatchObject({ rank: 3, score: 7.29 });
  expect(await at(3)).toEqual(['1: 2.25', '2: 2.89', '0: 6.25']);
  expect(await at(1)).toEqual(['0: 2.25?', '2: 2.89', '1: 6.25?']);
  expect(await host.send('tournament:reveal', { tournament, step: 4 })).toMatchObject({ code: 'bad-input' });
  expect(await students[0].send('tournament:debrief', { tournament })).toMatchObject({ code: 'closed' });
  await staff('tournament:publish');
  await spectator.pushed('tournament:update', ({ phase }) => phase === 'published');
  const { debrief } = await students[0].must('tournament:debrief', { tournament });
  expect(debrief.outcomes[0].entrants.map(({ name }: any) => name)).toEqual([null, null, students[0].handle]);
  expect(debrief.outcomes[0].entrants[2]).toMatchObject({ live: 2.25, final: 6.25 });
});

test('an anonymous player has no handle in public, and keeps it on the console', async () => {
  const {
    students: [shy],
    staff,
    score,
    tournament,
    classId,
    consoleView,
  } = await hostTournament(t);
  await shy.must('member:anonymous', { classId, anonymous: true });
  const spectator = await t.connect();
  await publicViews(spectator, tournament);
  await staff('tournament:start');
  await score(shy, off(1));
  const { show } = await publicViews(spectator, tournament);
  expect(show.moments.map(({ kind }: any) => kind)).toEqual(['new-leader', 'first-gold', 'first-target']);
  expect(show.rows[0].name).toMatch(/^Anonymous/);
  expect(received(spectator).text).not.toContain(`"${shy.handle}"`);
  expect((await consoleView()).roster.map(({ name }: any) => name)).toContain(shy.handle);
});

test('with hints off the lesson is withheld, and each tournament has rows of its own', async () => {
  const rows = [];
  for (const hints of [true, false]) {
    const {
      students: [student],
      staff,
      runOf,
      tournament,
    } = await hostTournament(t, { labs: [FIRST_LAB], hints }, 1);
    await staff('tournament:start');
    await runOf(student);
    const { lab } = await student.must('lab:get', { lab: FIRST_LAB, tournament });
    expect([lab.lesson.hint, lab.lesson.pitfalls, lab.lesson.teaches].map(Boolean)).toEqual([hints, hints, hints]);
    rows.push(lab.train.y[0], (await student.must('lab:get', { lab: FIRST_LAB })).lab.train.y[0]);
  }
  expect(new Set(rows).size).toBe(3);
});
