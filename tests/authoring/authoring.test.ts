import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { dropExpiredUploads } from '@/server/authoring/uploads';
import { startArena, type Player, type TestArena } from '../support/arena';
import { FIRST_LAB } from '../support/client';
import { lineLab, off } from '../support/labs';
import { csv, flats } from '../support/tables';

let t: TestArena;
let author: Player;
let student: Player;

beforeAll(async () => {
  t = await startArena();
  [author, student] = [await t.player('author', 'instructor'), await t.player('student')];
});
afterAll(() => t.stop());

const http = (who: Player, path: string, body?: string | Uint8Array, url = t.url) =>
  fetch(url + path, {
    method: body ? 'POST' : 'GET',
    body: body as BodyInit,
    headers: { authorization: `Bearer ${who.token}` },
  });
const post = async (...args: Parameters<typeof http>) => (await http(...args)).json() as Promise<any>;
const upload = async (text: string, name = 'flat_rents.csv') =>
  (await post(author, `/api/author/uploads?name=${name}`, text)).uploadId;
const get = async (lab: string) => (await author.must('author:get', { lab })).lab;
const create = async (rows = flats(), choices = {}) =>
  get((await author.must('author:create', { uploadId: await upload(csv(rows)), choices })).slug);
const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const importLine = async () => get((await post(author, '/api/author/labs', zipOf(lineLab()))).slug);
const save = async ({ slug, revision }: any, files: object) =>
  (await author.must('author:save', { lab: slug, revision, files })).lab;
const exported = async (slug: string) =>
  new Uint8Array(await (await http(author, `/api/author/labs/${slug}/zip`)).arrayBuffer());
const dataOf = async (slug: string) =>
  strFromU8(unzipSync(await exported(slug))[`${slug}/data.csv`]!)
    .trim()
    .split('\n');
const labCount = async () => (await t.sql`select count(*)::int from labs`)[0]!.count;

test('an upload becomes a private lab that passes its check, and is played once published', async () => {
  const lab = await create();
  expect(lab).toMatchObject({
    slug: 'flat-rents',
    title: 'Flat rents',
    visibility: 'private',
    version: 1,
    isPending: false,
  });
  expect(lab.report).toMatchObject({ problems: [], rows: { train: 168, live: 24, final: 48 } });
  const admin = await t.player(undefined, 'admin');
  expect(await student.send('lab:get', { lab: lab.slug })).toMatchObject({ code: 'not-found' });
  expect(await admin.send('author:get', { lab: lab.slug })).toMatchObject({ code: 'not-found' });

  await author.must('author:publish', { lab: lab.slug, visibility: 'open' });
  expect(await student.score((await student.start(lab.slug)).id, lab.files['reference.js'])).toMatchObject({
    points: 25,
  });
  expect((await http(admin, `/api/author/labs/${lab.slug}/zip`)).status).toBe(404);
  expect(await admin.send('author:copy', { lab: lab.slug })).toMatchObject({ code: 'not-found' });
  expect(await author.send('author:delete', { lab: lab.slug })).toMatchObject({ code: 'conflict' });
  await author.must('author:publish', { lab: lab.slug, visibility: 'private' });
  expect(await admin.send('lab:get', { lab: lab.slug })).toMatchObject({ code: 'not-found' });
});

test("an upload is its owner's alone, makes one lab, and expires", async () => {
  expect(await post(student, '/api/author/uploads?name=a.csv', 'a,b')).toMatchObject({ code: 'forbidden' });
  const [uploadId, forgotten] = [await upload(csv(flats(30))), await upload(csv(flats(30)))];
  const other = await t.player(undefined, 'instructor');
  expect(await other.send('author:preview', { uploadId })).toMatchObject({ code: 'not-found' });
  const twice = await Promise.all([1, 2].map(() => author.send('author:create', { uploadId })));
  expect(twice.filter(({ ok }) => ok)).toHaveLength(1);
  t.skip(25 * 3_600_000);
  expect(await author.send('author:preview', { uploadId: forgotten })).toMatchObject({ code: 'not-found' });
  await dropExpiredUploads(t.arena.db, t.arena.now());
  expect(await t.sql`select from uploads`).toHaveLength(0);
});

test('a preview that meets a bad cell still shows the columns, and no lab is made', async () => {
  const rows = flats(30);
  rows[4]![0] = 'large';
  const [uploadId, before] = [await upload(csv(rows)), await labCount()];
  const { preview, problem } = await author.must('author:preview', { uploadId });
  expect(problem).toMatch(/row 5, column "area", "large"/);
  expect(preview.table.columns).toHaveLength(4);
  expect(await author.send('author:create', { uploadId })).toMatchObject({ message: problem });
  expect(await labCount()).toBe(before);
  expect(await author.must('author:preview', { uploadId, choices: { missing: ['large'] } })).toMatchObject({
    problem: null,
  });
});

test('a save that fails its check is kept for the author, and players keep the last good version', async () => {
  const first = await importLine();
  const { slug } = first;
  await author.must('author:publish', { lab: slug, visibility: 'open' });
  const broken = await save(first, { 'reference.js': off(3), 'lesson.md': 'A new brief.' });
  expect(broken).toMatchObject({ version: 1, isPending: true, files: { 'lesson.md': 'A new brief.' } });
  expect(broken.report.problems[0]).toMatch(/reference.js must reach the target/);
  expect(broken.report.proposedTarget).toBeGreaterThanOrEqual(9);
  expect((await student.must('lab:get', { lab: slug })).lab.lesson.brief).toBe('The brief.');
  expect(await author.send('author:save', { lab: slug, revision: first.revision, files: {} })).toMatchObject({
    code: 'conflict',
  });

  const mended = await save(broken, { 'reference.js': off(0.4) });
  expect(mended).toMatchObject({ version: 2, isPending: false, report: { problems: [] } });
  expect((await student.must('lab:get', { lab: slug })).lab).toMatchObject({
    version: 2,
    lesson: { brief: 'A new brief.' },
  });

  const garbled = await save(mended, { 'lab.yaml': 'title: [' });
  expect(garbled).toMatchObject({
    version: 2,
    files: { 'lab.yaml': 'title: [' },
    report: { problems: [expect.stringMatching(/^lab.yaml/)] },
  });
  const { lab } = await author.must('author:discard', { lab: slug, revision: garbled.revision });
  expect(lab).toMatchObject({ version: 2, isPending: false, files: mended.files });
});

test("a lab can't be published until its check passes, and can be deleted while unplayed", async () => {
  const { slug, report } = await create(flats(), { target: 0 });
  expect(report.problems).not.toEqual([]);
  expect((await author.send('author:publish', { lab: slug, visibility: 'open' })).message).toMatch(
    /until its check passes/,
  );
  await author.must('author:delete', { lab: slug });
  expect(await author.send('author:get', { lab: slug })).toMatchObject({ code: 'not-found' });
});

test('a lab goes only to a class that its author teaches, and not while a graded tournament needs it secret', async () => {
  const { slug } = await importLine();
  const other = await t.player(undefined, 'instructor');
  const foreign = await other.must('class:create', { name: 'Other' });
  const { classId, joinCode } = await author.must('class:create', { name: 'Own' });
  const publish = (input: object) => author.send('author:publish', { lab: slug, visibility: 'class', ...input });
  expect(await publish({ classId: foreign.classId })).toMatchObject({ code: 'forbidden' });
  await student.must('class:join', { code: joinCode, name: 'Sam' });
  await publish({ classId });
  expect([(await student.send('lab:get', { lab: slug })).ok, (await other.send('lab:get', { lab: slug })).ok]).toEqual([
    true,
    false,
  ]);

  await publish({ visibility: 'private' });
  await author.must('tournament:create', { classId, title: 'Midterm', labs: [slug], graded: true });
  for (const visibility of ['class', 'open'])
    expect((await publish({ classId, visibility })).message).toMatch(/"Midterm"/);
});

test('corrected data makes a version with the same seed, split and row order', async () => {
  const rows = flats();
  const lab = await create(rows);
  const seed = async () => (await t.sql`select seed from labs where slug = ${lab.slug}`)[0]!.seed;
  const [before, seedBefore] = [await dataOf(lab.slug), await seed()];
  const wrong = before.findIndex((line) => line.endsWith('final'));
  const rent = rows[wrong]![3]!;
  rows[wrong]![3] = String(Number(rent) + 1);
  const uploadId = await upload(csv([rows[0]!, ...rows.slice(1).reverse()]));
  const corrected = await author.must('author:replace-data', { lab: lab.slug, revision: lab.revision, uploadId });
  expect(corrected.lab).toMatchObject({
    version: 2,
    notes: [expect.stringContaining('1 row corrected, 0 removed, and 0 new')],
  });
  expect(await dataOf(lab.slug)).toEqual(
    before.with(wrong, before[wrong]!.replace(`${rent},final`, `${rows[wrong]![3]},final`)),
  );
  expect(await seed()).toBe(seedBefore);
});

test('an exported lab imports as the same lab, and a bad zip leaves nothing behind', async () => {
  const lab = await importLine();
  const again = await get((await post(author, '/api/author/labs', await exported(lab.slug))).slug);
  expect(again).toMatchObject({ files: lab.files, report: { problems: [], rows: lab.report.rows } });
  expect(await dataOf(again.slug)).toEqual(await dataOf(lab.slug));

  const before = await labCount();
  const refusalOf = async (files: Record<string, string>) =>
    (await post(author, '/api/author/labs', zipOf(files))).message;
  expect(await refusalOf({ ...lineLab(), '../other': '' })).toMatch(/outside its own folder/);
  expect(await refusalOf({ ...lineLab(), 'data.csv': 'x,y,set\n1,one,train\n' })).toMatch(/data.csv, row 2/);
  expect(await refusalOf({ 'notes.txt': '' })).toMatch(/one lab folder/);
  expect(await labCount()).toBe(before);
});

test('a zip makes a new version of a lab if it differs, and a bad or stale one changes nothing', async () => {
  const { slug, revision } = await importLine();
  const push = (files: Record<string, string>, query = '') =>
    post(author, `/api/author/labs/${slug}/zip${query}`, zipOf(files));
  expect((await push(lineLab())).lab).toMatchObject({ version: 1, isPending: false });
  const data = `${lineLab()['data.csv']!.trim()}\n${(await dataOf(slug))[1]}\n`;
  const { lab } = await push({ ...lineLab(), 'lesson.md': 'From git.', 'data.csv': data });
  expect(lab).toMatchObject({ version: 2, files: { 'lesson.md': 'From git.' }, report: { problems: [] } });
  expect(await dataOf(slug)).toEqual(data.trim().split('\n'));

  expect(await push(lineLab(), `?revision=${revision}`)).toMatchObject({ code: 'conflict' });
  expect((await push({ ...lineLab(), 'data.csv': 'x,y,set\n1,one,train\n' })).message).toMatch(/data.csv, row 2/);
  expect(await get(slug)).toMatchObject({ version: 2, revision: lab.revision });
});

test('a copy of a bundled lab is private, playable and drawn from its own seed', async () => {
  const lab = await get((await author.must('author:copy', { lab: FIRST_LAB })).slug);
  expect(lab).toMatchObject({ visibility: 'private', source: 'generated', isPlayable: true });
  const labels = async (slug: string) => (await author.must('lab:get', { lab: slug })).lab.train.y;
  expect(await labels(lab.slug)).not.toEqual(await labels(FIRST_LAB));
});

test('a web node with no sandbox has a judge make the lab', async () => {
  const web = await startArena({ databaseUrl: t.databaseUrl, judge: false });
  try {
    web.skip(t.arena.now() - web.arena.now());
    await expect.poll(() => web.arena.nodes.judges().length).toBe(1);
    const { uploadId } = await post(author, '/api/author/uploads?name=far.csv', csv(flats(40)), web.url);
    const { slug } = await (await web.connect(author.token)).must('author:create', { uploadId });
    expect(await get(slug)).toMatchObject({ isPlayable: true });
  } finally {
    await web.stop();
  }
});
