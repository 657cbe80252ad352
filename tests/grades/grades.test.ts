import fc from 'fast-check';
import iconv from 'iconv-lite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { scale } from '@/server/grades/lms/fill';
import { startArena, type Player, type TestArena } from '../support/arena';
import { lineLab, off } from '../support/labs';
import { rosterFile } from '../support/rosters';
import { hostTournament } from '../support/tournament';
import { workbook } from '../support/workbook';

let t: TestArena;
beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab());
});
afterAll(() => t.stop());

async function rosteredClass(file: Uint8Array = rosterFile('canvas.csv')) {
  const hosted = await hostTournament(t, {}, 0);
  await hosted.staff('roster:import', { file });
  async function joinAs(name: string, rosterId = '', email?: string) {
    const student = await t.player();
    if (email) await t.sql`update users set email = ${email} where id = ${student.id}`;
    await student.must('class:join', { code: hosted.joinCode, name, rosterId });
    return student;
  }
  const entries = async () => (await hosted.staff('roster:get')).entries;
  const entry = async (name: string) => (await entries()).find((one: any) => one.name === name);
  const holder = async (name: string) => (await entry(name)).account?.handle ?? null;
  return { ...hosted, ids: () => ({ classId: hosted.classId }), joinAs, entries, entry, holder };
}

describe('claims', () => {
  test('take a name and an ID, keep nobody out, and tell nothing of the roster', async () => {
    const c = await rosteredClass();
    const zoe = await c.joinAs('zoe', 'ZPENA');
    const typist = await c.joinAs('Sean', '0012347');
    expect([await c.holder('Zoë Peña'), await c.holder('Jörg Müller')]).toEqual([zoe.handle, null]);
    const claim = (name: string, rosterId: string) =>
      typist.send('roster:claim', { classId: c.classId, name, rosterId });
    const refusals = [await claim('zoe', 'zpena'), await claim('Nobody', '1'), await claim('Jorg Muller', '')];
    expect(new Set(refusals.map(({ message }) => message)).size).toBe(1);
    expect(await typist.must('roster:mine', c.ids())).toMatchObject({ asks: 'id' });
    expect(await claim('Sean', '12346')).toEqual({ ok: true });
    for (const student of [zoe, typist]) {
      for (const name of ['class:get', 'grades:get', 'roster:mine']) await student.must(name, c.ids());
      await student.must('class:peek', { code: c.joinCode });
      await student.must('account:export');
      expect(JSON.stringify(student.answers)).not.toMatch(/Peña|Neil|Müller|001234|soneil|ML 01/);
    }
  });

  test('are limited, so that IDs cannot be tried one after another', async () => {
    const c = await rosteredClass();
    const student = await c.joinAs('Zoe');
    const claim = (rosterId: string) => student.send('roster:claim', { classId: c.classId, name: 'Zoe', rosterId });
    for (let guess = 0; guess < 10; guess++) expect((await claim(`${guess}`)).code).toBe('conflict');
    expect((await claim('zpena')).code).toBe('limit');
  });

  test('made at once for one entry have one winner, and a hall gets its own', async () => {
    const names = Array.from({ length: 30 }, (_, index) => `Student ${index}`);
    const c = await rosteredClass(Buffer.from(`Name,ID\n${names.map((name, id) => `${name},s${id}`).join('\n')}`));
    const joined = await Promise.all([...names, names[0]!].map((name, id) => c.joinAs(name, `s${id % 30}`)));
    expect(await c.holder('Student 17')).toBe(joined[17]!.handle);
    const { entries, unlinked } = await c.staff('roster:get');
    expect([entries.filter(({ account }: any) => account).length, unlinked.length]).toEqual([30, 1]);
  });

  test('can be undone for good, and made by hand', async () => {
    const c = await rosteredClass(Buffer.from('Ann Lee\nBob Ray'));
    const [wrong, right] = [await c.joinAs('lee ann'), await c.joinAs('Ann Lee')];
    const entryId = (await c.entry('Ann Lee')).id;
    expect(await c.holder('Ann Lee')).toBe(wrong.handle);
    const link = { classId: c.classId, links: [{ entryId, userId: right.id }] };
    expect((await c.assistant.send('roster:link', link)).code).toBe('conflict');
    await c.staff('roster:unlink', { entryId });
    expect((await wrong.send('roster:claim', { classId: c.classId, name: 'Ann Lee' })).ok).toBe(false);
    await c.assistant.must('roster:link', link);
    expect(await c.holder('Ann Lee')).toBe(right.handle);
  });

  test('are made for a verified address, on joining and on import', async () => {
    const c = await rosteredClass(Buffer.from('Ann Lee,ann@example.edu'));
    const [ann, zoe] = [await c.joinAs('', '', 'ann@example.edu'), await c.joinAs('', '', 'zpena@example.edu')];
    await c.staff('roster:import', { file: rosterFile('moodle.csv'), addOnly: true });
    expect([await c.holder('Ann Lee'), await c.holder('Zoë Peña')]).toEqual([ann.handle, zoe.handle]);
    expect((await c.entry('Ann Lee')).dropped).toBe(false);
    expect((await zoe.must('account:export')).file.content).toContain('0012345');
  });

  test('outlast a drop and a return, and a preview changes nothing', async () => {
    const c = await rosteredClass();
    const zoe = await c.joinAs('Zoë Peña', '0012345');
    const file = Buffer.from("Name,Student ID\nSeán O'Neil,0012346\nAnn Lee,0012399\nJörg Müller,12347");
    const before = await c.entries();
    const { added, kept, dropped } = await c.staff('roster:preview', { file });
    expect([added, kept, dropped].map((list) => list.map(({ name }: any) => name))).toEqual([
      ['Ann Lee'],
      ["Seán O'Neil", 'Jörg Müller'],
      ['Zoë Peña'],
    ]);
    expect(await c.entries()).toEqual(before);
    await c.staff('roster:import', { file });
    expect(await c.entry('Zoë Peña')).toMatchObject({ dropped: true, account: { handle: zoe.handle } });
    expect(await c.staff('roster:import', { file: rosterFile('moodle.csv') })).toMatchObject({ added: 1, dropped: 1 });
    expect(await c.entry('Zoë Peña')).toMatchObject({
      dropped: false,
      login: 'zpena',
      account: { handle: zoe.handle },
    });
  });
});

describe('a tournament in the gradebook', () => {
  let c: Awaited<ReturnType<typeof rosteredClass>>;
  let zoe: Player, sean: Player, jorg: Player, stray: Player;
  let best: string, crashed: string;

  const cells = async (reader: Player) =>
    Object.fromEntries((await reader.must('grades:get', c.ids())).rows.map((row: any) => [row.id, row.grades[0]]));
  const fill = async (file: Uint8Array, choices = {}) =>
    Buffer.from((await c.staff('grades:fill', { file, item: c.tournament, ...choices })).file.content);

  beforeAll(async () => {
    c = await rosteredClass();
    await c.staff('roster:import', { file: rosterFile('plain.csv') });
    [zoe, sean, jorg] = [
      await c.joinAs('Zoe', 'zpena'),
      await c.joinAs('Sean', 'soneil'),
      await c.joinAs('Jorg', 'jmuller'),
    ];
    stray = await c.joinAs('=Stray Cat');
    await c.staff('tournament:start');
    // 36 on the final rows, between a baseline of 81 and a target of 4, is 5.8 points of 10.
    best = (await c.score(zoe, off(7))).submissionId;
    crashed = (await c.score(sean, 'syntax error')).submissionId;
  });

  test('is pending, and is not exported, until it is settled', async () => {
    expect((await cells(c.host))[zoe.id]).toEqual({ status: 'pending', points: null, parts: [] });
    const input = { ...c.ids(), item: c.tournament, file: rosterFile('canvas.csv') };
    expect((await c.host.send('grades:fill', input)).code).toBe('closed');
    expect((await c.staff('grades:csv')).file.content).not.toContain('Week 1');
  });

  test('shows final points to instructors alone until it is published', async () => {
    await c.settleAfter(11 * 60_000);
    expect(await cells(c.host)).toMatchObject({
      [zoe.id]: { status: 'graded', points: 5.8, parts: [{ path: `/submissions/${best}` }] },
      [sean.id]: { status: 'graded', points: 0, parts: [{ path: `/submissions/${crashed}` }] },
      [jorg.id]: { status: 'absent', points: null },
    });
    const finalFor = async (reader: Player) => (await reader.must('submission:about', { submissionId: best })).final;
    expect(await finalFor(c.host)).toMatchObject({ points: 5.8, score: 36 });
    for (const reader of [c.assistant, zoe]) {
      expect([(await cells(reader))[zoe.id].status, await finalFor(reader)]).toEqual(['pending', null]);
    }
    expect((await c.assistant.must('grades:csv', c.ids())).file.content).not.toContain('Week 1');
    const input = { ...c.ids(), item: c.tournament, file: rosterFile('canvas.csv') };
    expect((await c.assistant.send('grades:fill-preview', input)).code).toBe('forbidden');
    await c.staff('tournament:publish');
    expect(await cells(zoe)).toEqual({ [zoe.id]: expect.objectContaining({ points: 5.8 }) });
  });

  test.each([
    ['canvas.csv', 'utf8', {}, ['9.50,,', '9.50,29,'], ['EX,,', 'EX,0,']],
    [
      'moodle.csv',
      'utf8',
      { outOf: 20 },
      ['zpena@example.edu,-', 'zpena@example.edu,11.6'],
      ['l@example.edu,-', 'l@example.edu,0'],
    ],
    ['classroom.csv', 'utf8', {}, ['9.5,', '9.5,29'], ['edu,,', 'edu,,0']],
    ['blackboard.xls', 'utf16le', {}, ['""\r\n"O', '"29"\r\n"O'], ['""\r\n"M', '"0"\r\n"M']],
  ] as const)('fills %s, scaled, and leaves every other byte', async (name, encoding, choices, first, second) => {
    const file = rosterFile(name);
    const expected = file.toString(encoding).replace(first[0], first[1]).replace(second[0], second[1]);
    expect((await fill(file, choices)).toString(encoding)).toBe(expected);
  });

  test("keeps a file's encoding, separator and decimal commas, and turns a workbook into CSV", async () => {
    const file = (grade: string) =>
      iconv.encode(
        `Student;ID;SIS User ID;Week 1 (1)\r\nPoints Possible;;;2,50\r\nPeña, Zoë;901;;${grade}\r\n`,
        'cp1252',
      );
    expect(await fill(file(''))).toEqual(file('1,45'));
    const rows = [
      ['Email address', 'Quiz', 'Week 1'],
      ['zpena@example.edu', '-', '-'],
    ];
    expect(String(await fill(workbook({ Grades: rows }), { outOf: 100 }))).toContain('zpena@example.edu,-,58\r\n');
  });

  test('lists who did not match, and refuses a column that the LMS works out or gives no maximum', async () => {
    const file = Buffer.from(`${rosterFile('canvas.csv')}"Lee, Ann",904,0012399,alee,ML 01,,,,\n`);
    const input = { ...c.ids(), item: c.tournament, file };
    const { rows, missing } = await c.staff('grades:fill-preview', input);
    expect(rows.map(({ outcome }: any) => outcome)).toEqual(['graded', 'graded', 'absent', 'unknown']);
    expect(missing).toMatchObject([{ handle: stray.handle }]);
    expect((await c.host.send('grades:fill', { ...input, column: 9 })).message).toContain('takes no grades');
    expect((await c.host.send('grades:fill', { ...input, file: rosterFile('moodle.csv') })).message).toContain(
      'maximum',
    );
  });

  test('keeps zero, absent and excused apart in both exports', async () => {
    const excuse = (excused: boolean) =>
      c.assistant.must('grades:excuse', { ...c.ids(), rowId: zoe.id, item: c.tournament, excused });
    await excuse(true);
    expect((await c.staff('grades:csv')).file.content.split('\r\n').slice(1, 5)).toEqual([
      `"'=Stray Cat",,,,,${stray.handle},not listed,absent`,
      `Jörg Müller,0012347,jmuller,jmuller@example.edu,ML 02,${jorg.handle},listed,absent`,
      `Seán O'Neil,0012346,soneil,soneil@example.edu,ML 01,${sean.handle},listed,0`,
      `Zoë Peña,0012345,zpena,zpena@example.edu,ML 01,${zoe.handle},listed,excused`,
    ]);
    expect(String(await fill(rosterFile('canvas.csv'), { absentAsZero: true }))).toMatch(/9\.50,EX,.*ML 02,0\.00,0,/s);
    expect(String(await fill(rosterFile('moodle.csv'), { outOf: 10 }))).toContain('zpena@example.edu,-,');
    await excuse(false);
    expect((await cells(zoe))[zoe.id].points).toBe(5.8);
  });

  test('gives no zero to an entry that nobody has claimed', async () => {
    await c.staff('roster:unlink', { entryId: (await c.entry('Zoë Peña')).id });
    expect(String(await fill(rosterFile('canvas.csv'), { absentAsZero: true }))).toContain('9.50,,');
  });

  test('has comments that their author is told of until they are read', async () => {
    const { commentId } = await c.assistant.must('comment:add', { submissionId: best, text: 'Try <less> than 7.' });
    await zoe.pushed('comments:changed');
    expect((await zoe.must('comment:unread')).submissionIds).toEqual([best]);
    expect((await zoe.must('comment:list', { submissionId: best })).comments).toMatchObject([
      { author: c.assistant.handle, text: 'Try <less> than 7.', deletable: false },
    ]);
    expect((await zoe.must('comment:unread')).submissionIds).toEqual([]);
    await c.host.must('comment:delete', { commentId });
    expect((await zoe.must('comment:list', { submissionId: best })).comments).toEqual([]);
  });

  test('is followed by each checkpoint that somebody has started', async () => {
    const [{ id }] = (await jorg.must('checkpoint:list')).checkpoints;
    await jorg.must('checkpoint:start', { checkpoint: id });
    const { items, rows } = await c.staff('grades:get');
    expect(items.map((item: any) => item.id)).toEqual([c.tournament, id]);
    const gradeOf = (student: Player) => rows.find((row: any) => row.id === student.id).grades[1];
    expect(gradeOf(jorg)).toMatchObject({ points: 0, parts: [{ path: expect.stringContaining('/attempts/') }] });
    expect(gradeOf(sean).status).toBe('absent');
  });
});

test('scaling keeps order, and only full points reach the maximum', () => {
  const tenths = fc.integer({ min: 1, max: 10_000 });
  fc.assert(
    fc.property(tenths, tenths, fc.integer({ min: 1, max: 1_000 }), (points, short, outOf) => {
      const scaled = (amount: number) => scale(amount / 10, (points + short) / 10, outOf);
      expect([scaled(0), scaled(points + short)]).toEqual([0, outOf]);
      expect(scaled(points)).toBeLessThan(outOf);
      expect(scaled(points)).toBeGreaterThanOrEqual(scaled(points - 1));
    }),
  );
});
