import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Sheet } from '@/server/checkpoints/types';
import { startArena, type Player, type TestArena } from '../support/arena';
import { EXAMPLE, rightResponses } from '../support/checkpoints';

const checkpoint = 'regression-review';
let t: TestArena;
beforeAll(async () => void (t = await startArena({ judge: false })));
afterAll(() => t.stop());

const start = async (who: Player, input = {}) => (await who.must('checkpoint:start', { checkpoint, ...input })).attempt;
const view = async (who: Player, attempt: string) => (await who.must('checkpoint:attempt', { attempt })).attempt;
const sheetOf = async (attempt: string): Promise<Sheet> =>
  (await t.sql`select sheet from checkpoint_attempts where id = ${attempt}`)[0]!.sheet;
const shapes = (who: Player, attempt: string, ...responses: unknown[]) =>
  who.must('checkpoint:answer', { attempt, check: 'shapes', responses });

async function pass(who: Player, attempt: string, round: number) {
  for (const check of (await sheetOf(attempt)).rounds[round]!.checks.filter(({ optional }) => !optional)) {
    await who.must('checkpoint:answer', { attempt, check: check.id, responses: rightResponses(check) });
    await who.must('checkpoint:explain', {
      attempt,
      check: check.id,
      text: `${who.handle} on ${check.id}`,
      final: true,
    });
  }
}

async function makeClass(size: number) {
  const host = await t.player(undefined, 'instructor');
  const { classId, joinCode } = await host.must('class:create', { name: 'Machine Learning' });
  const students = await Promise.all(Array.from({ length: size }, () => t.player()));
  for (const student of students) await student.must('class:join', { code: joinCode });
  const upload = (text: string, replace?: string, who = host) =>
    who.send('checkpoint:upload', { classId, file: Buffer.from(text), replace });
  return { host, classId, joinCode, students, upload };
}

test('nothing that gives an answer away is sent before it is earned', async () => {
  const student = await t.player();
  const attempt = await start(student);
  await view(student, attempt);
  await student.must('checkpoint:list');
  const sheet = await sheetOf(attempt);
  const sent = JSON.stringify(student.answers);
  const secrets = sheet.rounds
    .flatMap(({ checks }) => checks)
    .flatMap(({ rule, questions }) => [rule.model, ...questions.map(({ why }) => why)]);
  for (const secret of [...secrets, sheet.rounds[1]!.intro]) expect(sent).not.toContain(JSON.stringify(secret));
  expect(sent).not.toMatch(/"(answer|right|rightAfter|place|mistakes)":/);
  expect(await student.send('checkpoint:answer', { attempt, check: 'transfer-setup', responses: [] })).toMatchObject({
    code: 'not-found',
  });
  expect(
    await student.send('checkpoint:explain', { attempt, check: 'shapes', text: 'Rows', final: true }),
  ).toMatchObject({ code: 'conflict' });
});

test('a typical wrong answer is explained with its lab, and an ambiguous one is not marked', async () => {
  const student = await t.player();
  const { attempt, notes } = await shapes(student, await start(student), '3 by 90', '1,200', '4');
  expect(attempt.rounds[0].checks[1].questions.map(({ marked }: any) => marked)).toEqual([
    { response: '3 by 90', right: false, why: expect.stringContaining('wrong way round'), lab: 'bakery-oven-timer' },
    null,
    expect.objectContaining({ right: true }),
    null,
  ]);
  expect(notes).toEqual([null, expect.stringContaining('1200 or 1.2'), null, null]);
});

test('an attempt resumes with its answers and draft, and starting twice makes one', async () => {
  const student = await t.player();
  const [attempt, twin] = await Promise.all([start(student), start(student)]);
  expect(twin).toBe(attempt);
  await Promise.all([
    shapes(student, attempt, '90x3'),
    student.must('checkpoint:explain', { attempt, check: 'shapes', text: 'Rows are ' }),
  ]);
  await shapes(student, attempt, '1x1');
  const { questions, rule } = (await view(student, await start(student))).rounds[0].checks[1];
  expect(questions[0].given).toEqual([{ text: '(90, 3)', right: true }]);
  expect(rule).toMatchObject({ text: 'Rows are ', model: null });
});

test('completion needs the transfer round but no optional check, and outlasts a later attempt', async () => {
  const { host, classId, students } = await makeClass(1);
  const [student, trees] = [students[0]!, { checkpoint: 'equations-and-trees' }];
  const standing = async () => (await host.must('checkpoint:completion', { classId })).students[0].completions;
  const attempt = await start(student, trees);
  await pass(student, attempt, 0);
  expect(await standing()).toMatchObject([null, { completedAt: null, checksDone: 12, checksNeeded: 14 }]);
  await pass(student, attempt, 1);
  expect(await start(student, { ...trees, number: 2 })).not.toBe(attempt);
  expect(await standing()).toMatchObject([
    null,
    { completedAt: expect.any(Number), path: `/checkpoints/attempts/${attempt}` },
  ]);
  expect(await student.send('checkpoint:explain', { attempt, check: 'gain', text: 'The model answer' })).toMatchObject({
    code: 'conflict',
  });
});

test('staff see first-try rates, common mistakes and explanations, of their own students only', async () => {
  const { host, classId, students } = await makeClass(3);
  const [ada, ben, cy] = students as [Player, Player, Player];
  const outsider = await t.player();
  await pass(ada, await start(ada), 0);
  for (const who of [ben, ben, cy, outsider]) await shapes(who, await start(who), '(3, 90)');
  await shapes(cy, await start(cy), '7x7');
  await shapes(cy, await start(cy), '90x3');
  const again = await start(ben, { number: 2 });
  await pass(ben, again, 0);
  const { questions, explanations } = (await host.must('checkpoint:results', { classId, checkpoint })).checks[1];
  expect(questions[0]).toMatchObject({
    answered: 3,
    rightFirstTime: 1,
    wrongAnswers: [
      { name: 'Swapped rows and columns', students: 2 },
      { name: '(7, 7)', students: 1 },
    ],
  });
  expect(explanations.map(({ text }: any) => text).sort()).toEqual(
    [ada, ben].map(({ handle }) => `${handle} on shapes`).sort(),
  );

  expect(await host.must('checkpoint:attempt', { attempt: again })).toMatchObject({ student: ben.handle });
  expect(await host.send('checkpoint:answer', { attempt: again, check: 'shapes', responses: [] })).toMatchObject({
    code: 'not-found',
  });
  expect(await host.send('checkpoint:attempt', { attempt: await start(outsider) })).toMatchObject({
    code: 'not-found',
  });
  expect(await ada.send('checkpoint:attempt', { attempt: again })).toMatchObject({ code: 'not-found' });
  for (const name of ['results', 'completion', 'download']) {
    expect(await ada.send(`checkpoint:${name}`, { classId, checkpoint })).toMatchObject({ code: 'forbidden' });
  }
});

test("an instructor's checkpoint is for their class, and an attempt keeps its version", async () => {
  const [{ host, classId, students, upload }, other] = await Promise.all([makeClass(1), makeClass(0)]);
  const student = students[0]!;
  expect(await upload(EXAMPLE, undefined, student)).toMatchObject({ code: 'forbidden' });
  expect((await upload(EXAMPLE.replace('lab: phishing', 'lab: fishing'))).message).toMatch(
    /^Line 12.*no lab "fishing-filter"/,
  );
  const own = { checkpoint: (await upload(EXAMPLE)).checkpoint };
  expect(await upload(EXAMPLE)).toMatchObject({ code: 'conflict' });
  expect(await other.upload(EXAMPLE, own.checkpoint)).toMatchObject({ code: 'not-found' });
  expect(await other.host.send('checkpoint:start', own)).toMatchObject({ code: 'not-found' });

  const attempt = await start(student, own);
  await student.must('class:join', { code: other.joinCode });
  expect(await other.host.send('checkpoint:attempt', { attempt })).toMatchObject({ code: 'not-found' });
  const revised = EXAMPLE.replace('its accuracy', 'the accuracy');
  const address = `${t.url}/api/classes/${classId}/checkpoints`;
  const headers = { authorization: `Bearer ${host.token}` };
  await fetch(`${address}?replace=${own.checkpoint}`, { method: 'POST', headers, body: revised });
  expect(await (await fetch(`${address}/${own.checkpoint}/file`, { headers })).text()).toBe(revised);
  const asked = async (id: string) => (await view(student, id)).rounds[0].checks[0].questions[0].ask;
  expect(await asked(attempt)).toBe('What is its accuracy?');
  expect(await asked(await start(student, { ...own, number: 2 }))).toBe('What is the accuracy?');

  await host.must('checkpoint:withdraw', { classId, ...own, withdrawn: true });
  expect((await student.must('checkpoint:list')).checkpoints).toHaveLength(2);
  await pass(student, attempt, 0);
  expect((await view(host, attempt)).completedAt).not.toBeNull();
});
