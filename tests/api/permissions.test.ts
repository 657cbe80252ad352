import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { commands } from '@/server/api/commands';
import { STATUS_OF } from '@/server/http/api';
import { zipLab } from '@/server/labs/archive';
import { startArena, type TestArena } from '../support/arena';
import { EXAMPLE } from '../support/checkpoints';
import type { Client } from '../support/client';
import { lineLab, off } from '../support/labs';
import { csv, flats } from '../support/tables';
import { ACCOUNTS, ANYONE, CLASS, HOST, STAFF, TEACHERS, type Who } from '../support/roles';
import { hostTournament } from '../support/tournament';

let t: TestArena;
let clients: Record<Who, Client>;
/** Every command gets all of these fields, and ignores the ones that it doesn't take. */
let known: Record<string, any>;

/** Who may use each command, and what to send besides `known`. Nothing here changes what a later row needs. */
const TABLE: Record<string, [readonly Who[], ((who: Who) => object | Promise<object>)?]> = {
  'account:me': [ANYONE],
  'account:sign-up': [ANYONE],
  'account:link': [ANYONE],
  'account:redeem': [ANYONE, async () => ({ token: await resetToken() })],
  'account:password': [ACCOUNTS],
  'account:ways-in': [ACCOUNTS],
  'account:unlink': [ACCOUNTS],
  'account:choose-handle': [ACCOUNTS],
  'account:export': [ACCOUNTS],
  'admin:export': [['admin']],
  'admin:erase': [['admin'], () => t.player().then(({ id, handle }) => ({ userId: id, confirm: handle }))],
  'token:list': [ACCOUNTS],
  'token:create': [ACCOUNTS],
  'token:sign-in': [
    ANYONE,
    async () => ({ handle: await t.withPassword('a password'), password: 'a password', label: 'x' }),
  ],
  'token:sign-out': [ANYONE, async () => ({ token: 'holdout_unknown' })],
  'token:revoke': [['player'], async () => ({ tokenId: await spareTokenId() })],
  'admin:accounts': [['admin']],
  'admin:set-role': [['admin']],
  'admin:reset': [['admin']],
  'admin:settings': [['admin']],
  'admin:metrics': [['admin']],

  'lab:list': [ANYONE],
  'lab:get': [CLASS],
  'lab:try': [CLASS],
  'draft:save': [CLASS],
  'run:current': [CLASS],
  'run:start': [['classmate', 'player']],
  'run:get': [['player', ...STAFF]],
  'run:submit': [['player']],
  'run:pick': [['player']],
  'run:finish': [['player']],
  'submission:get': [['player', ...STAFF]],
  'submission:record': [['player', ...STAFF]],
  'submission:record-json': [['player', ...STAFF]],
  'submission:compare': [['player', ...STAFF], () => ({ otherId: known.submissionId })],
  'submission:list': [ACCOUNTS],
  'lab:train-csv': [CLASS],
  'board:watch': [ANYONE],
  'board:unwatch': [ANYONE],

  'author:labs': [TEACHERS],
  'author:upload': [TEACHERS, () => ({ file: Buffer.from(csv(flats(12))) })],
  'author:preview': [HOST, spareUpload],
  'author:create': [HOST, spareUpload],
  'author:import': [TEACHERS, () => ({ file: Buffer.from(zipLab('line', lineLab())) })],
  'author:copy': [HOST, ownLab],
  'author:get': [HOST, ownLab],
  'author:save': [HOST, async () => ({ ...(await ownLab()), files: {} })],
  'author:replace-data': [HOST, async () => ({ ...(await spareUpload()), ...(await ownLab()) })],
  'author:import-version': [HOST, async () => ({ ...(await ownLab()), file: Buffer.from(zipLab('line', lineLab())) })],
  'author:check': [HOST, ownLab],
  'author:discard': [HOST, ownLab],
  'author:publish': [HOST, async () => ({ ...(await ownLab()), visibility: 'private' })],
  'author:export': [HOST, ownLab],
  'author:delete': [HOST, ownLab],

  'checkpoint:list': [ANYONE],
  'checkpoint:start': [CLASS, ownCheckpoint],
  'checkpoint:attempt': [['player', ...STAFF], playersAttempt],
  'checkpoint:answer': [['player'], playersAttempt],
  'checkpoint:explain': [['player'], playersAttempt],
  'checkpoint:completion': [STAFF],
  'checkpoint:results': [STAFF, ownCheckpoint],
  'checkpoint:upload': [HOST, () => ({ file: Buffer.from(EXAMPLE) })],
  'checkpoint:withdraw': [HOST, async () => ({ ...(await ownCheckpoint()), withdrawn: false })],
  'checkpoint:download': [HOST, ownCheckpoint],

  'class:list': [ACCOUNTS],
  'class:create': [TEACHERS],
  'class:get': [CLASS],
  'class:update': [HOST],
  'class:log': [STAFF],
  'class:peek': [ANYONE, () => ({ code: known.spareCode })],
  'class:join': [ACCOUNTS, () => ({ code: known.spareCode })],
  'member:anonymous': [CLASS],
  'member:set-role': [HOST],
  'member:rename': [STAFF],
  'member:remove': [STAFF],
  'member:reset': [STAFF],
  'member:multiplier': [HOST],

  'tournament:create': [HOST],
  'tournament:settings': [HOST],
  'tournament:update': [HOST],
  'tournament:clone': [HOST],
  'tournament:delete': [HOST],
  'tournament:teams': [HOST, () => ({ teams: [] })],
  'tournament:get': [CLASS],
  'tournament:warm-up': [CLASS],
  'tournament:ask': [CLASS],
  'tournament:watch': [ANYONE],
  'tournament:unwatch': [ANYONE],
  'tournament:debrief': [CLASS],
  'tournament:console': [STAFF],
  'tournament:entrant': [STAFF],
  'tournament:start': [HOST],
  'tournament:pause': [STAFF],
  'tournament:add-time': [STAFF],
  'tournament:announce': [STAFF],
  'tournament:answer': [STAFF],
  'tournament:disqualify': [HOST],
  'tournament:make-up': [HOST, () => ({ userId: known.absentId })],
  'tournament:rehearse': [STAFF],
  'tournament:reveal': [HOST],
  'tournament:publish': [HOST],
  'tournament:results': [HOST],
  'tournament:results-csv': [HOST],
  'tournament:void': [HOST],
  'tournament:override': [HOST],
  'tournament:end': [HOST, () => ({ tournament: known.unstarted })],
  'rejudge:prepare': [HOST],
  'rejudge:preview': [HOST],
  'rejudge:apply': [HOST],
  'rejudge:undo': [HOST],

  'roster:get': [STAFF],
  'roster:preview': [HOST, classList],
  'roster:import': [HOST, classList],
  'roster:mine': [CLASS],
  'roster:claim': [['classmate', 'player']],
  'roster:link': [STAFF, async () => ({ links: [{ ...(await rosterEntry()), userId: known.userId }] })],
  'roster:unlink': [STAFF, rosterEntry],
  'grades:get': [CLASS],
  'grades:excuse': [STAFF, () => ({ rowId: known.userId, item: known.tournament, excused: false })],
  'grades:csv': [STAFF],
  'grades:fill-preview': [STAFF, classList],
  'grades:fill': [STAFF, classList],
  'submission:about': [['player', ...STAFF]],
  'comment:list': [['player', ...STAFF]],
  'comment:add': [STAFF],
  'comment:delete': [STAFF, () => clients.assistant.must('comment:add', known)],
  'comment:unread': [ACCOUNTS],
  'similarity:report': [STAFF],
};

/** A private lab of the instructor's, at a revision that is not its latest, so that nothing is saved. */
async function ownLab() {
  await t.addLab('own', lineLab(), { authorId: (clients.instructor as any).id, visibility: 'private' });
  return { lab: 'own', revision: -1 };
}

async function spareUpload() {
  const { uploadId } = await clients.instructor.must('author:upload', { name: 'a', file: Buffer.from(csv(flats(12))) });
  return { uploadId, lab: undefined };
}

async function ownCheckpoint() {
  await clients.instructor.send('checkpoint:upload', { classId: known.classId, file: Buffer.from(EXAMPLE) });
  return { checkpoint: (await clients.instructor.must('checkpoint:list')).checkpoints.at(-1).id };
}

async function playersAttempt() {
  const { attempt } = await clients.player.must('checkpoint:start', { checkpoint: 'regression-review' });
  return { attempt, check: 'shapes', responses: [] };
}

function classList() {
  return { file: Buffer.from('Name,Title\nAnn Lee,'), item: known.tournament };
}

async function rosterEntry() {
  return { entryId: (await clients.instructor.must('roster:get', known)).entries[0].id };
}

async function resetToken() {
  const { path } = await clients.admin.must('admin:reset', { userId: (await t.player()).id });
  return path.split('/').at(-1);
}

async function spareTokenId() {
  const spare = async () =>
    (await clients.player.must('token:list')).tokens.find(({ label }: any) => label === 'spare')?.id;
  return (await spare()) ?? (await clients.player.must('token:create', { label: 'spare' }), spare());
}

beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab({ source: 'generated' }));
  const hosted = await hostTournament(t);
  const { host, assistant, students, staff, tournament, classId } = hosted;
  const [player, classmate, subject] = students;
  const [outsider, colleague, admin] = [
    await t.player(),
    await t.player(undefined, 'instructor'),
    await t.player(undefined, 'admin'),
  ];
  clients = {
    spectator: await t.connect(),
    outsider,
    colleague,
    admin,
    classmate,
    player,
    assistant,
    instructor: host,
  };
  const unstarted = (await staff('tournament:clone')).tournament;
  await staff('tournament:start');
  const { runId, submissionId } = await hosted.score(player, off(1));
  await player.must('tournament:ask', { tournament, question: 'Why?' });
  known = {
    absentId: (await hosted.join()).id,
    ...{ tournament, unstarted, classId, runId, submissionId, lab: 'line', labs: ['line'] },
    ...{ userId: subject.id, handle: subject.handle, entrantId: await hosted.entrantOf(subject) },
    spareCode: (await (await t.player(undefined, 'instructor')).must('class:create', { name: 'Spare' })).joinCode,
    messageId: (await hosted.consoleView()).messages[0].id,
    token: undefined,
    ...{
      language: 'javascript',
      code: off(1),
      key: 'key',
      password: 'long enough',
      current: 'long enough',
      role: 'student',
    },
    ...{
      name: 'Name',
      title: 'Title',
      label: 'Label',
      question: 'Why?',
      answer: 'Because',
      text: 'Text',
      reason: 'Reason',
    },
    ...{ multiplier: 1, minutes: 1, points: 1, step: 0, openSignUp: true },
    ...{
      toAll: false,
      anonymous: false,
      removed: false,
      paused: false,
      disqualified: false,
      rehearsing: false,
      voided: false,
    },
  };
  known.token = await resetToken();
});
afterAll(() => t.stop());

/** Uses the command's own route if it has one. */
async function overHttp(who: Who, name: string, input: Record<string, any>) {
  const { route = `POST /api/commands/${name}`, upload } = (commands as any)[name];
  const [method, template] = route.split(' ');
  const url = new URL(
    template.replace(/\{(\w+)\}/g, (_: string, key: string) => encodeURIComponent(input[key])),
    t.url,
  );
  const { file, ...fields } = input;
  if (method === 'GET' || upload)
    url.search = String(new URLSearchParams(Object.entries(fields).filter(([, value]) => typeof value === 'string')));
  const { token } = clients[who];
  const body = method === 'GET' ? undefined : upload ? file : JSON.stringify(input);
  const response = await fetch(url, { method, body, headers: token ? { authorization: `Bearer ${token}` } : {} });
  const answer = response.ok ? { ok: Boolean(await response.arrayBuffer()) } : await response.json();
  expect(response.status).toBe(answer.ok ? 200 : (STATUS_OF as any)[answer.code]);
  return answer;
}

test('the table has a row for every command', () => {
  expect(Object.keys(TABLE).sort()).toEqual(Object.keys(commands).sort());
});

describe.each([
  ['socket', (who: Who, name: string, input: object) => clients[who].send(name, input)],
  ['HTTP', overHttp],
])('over %s', (_, send) => {
  test.each(Object.entries(TABLE))('%s is for its roles alone', async (name, [allowed, extra]) => {
    const admitted: Who[] = [];
    for (const who of ANYONE) {
      const { code, message } = await send(who, name, { ...known, ...(await extra?.(who)) });
      // Any other refusal is about the tournament's state, and comes after the check of who is asking.
      expect(['bad-input', 'unavailable', 'limit'], message).not.toContain(code);
      if (!['sign-in', 'forbidden', 'not-found'].includes(code)) admitted.push(who);
    }
    expect(admitted).toEqual(ANYONE.filter((who) => allowed.includes(who)));
  });
});

test('a private lab is its author’s alone', async () => {
  const lab = await t.addLab('private', lineLab(), { authorId: (clients.instructor as any).id, visibility: 'private' });
  for (const who of ANYONE) {
    const listed = (await clients[who].must('lab:list')).labs.some(({ slug }: any) => slug === lab);
    const answers = await Promise.all(['lab:get', 'run:start'].map((name) => clients[who].send(name, { lab })));
    expect([listed, ...answers.map(({ ok }) => ok)], who).toEqual(Array(3).fill(who === 'instructor'));
  }
  expect(await clients.instructor.send('board:watch', { lab })).toMatchObject({ code: 'not-found' });
});
