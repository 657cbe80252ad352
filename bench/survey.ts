import { setTimeout as sleep } from 'node:timers/promises';
import { commands } from '../server/api/commands';
import { findPages } from '../tests/support/pages';
import { labSolution } from './job';
import { signIn } from './sign-in';
import { LAB, startPlaying, withServer, type Client, type Server } from './server';
import { check, median, report, timeEach, timeMs } from './stats';
import { note, slowest, timed, timing } from './timings';

const STUDENTS = 300;
const SHOWN = 40;
const PASSWORD = 'correct horse';

/** These would change what the others are timed on, so the survey sends them in their place, or not at all. */
const CHANGES_THE_SCENE =
  /^(rejudge:|tournament:(start|end|delete|update|reveal|publish|make-up|rehearse|teams)|run:finish|account:(password|erase|redeem)|admin:erase|author:(copy|delete|publish|create|replace-data|discard))/;

type Known = Record<string, unknown>;
type Caller = Client & { cookie: string };

async function upload({ url }: Server, { token }: Client, path: string, body: string): Promise<Known> {
  const response = await fetch(url + path, { method: 'POST', body, headers: { authorization: `Bearer ${token}` } });
  check(response.ok, `${path} answered ${response.status}`);
  return response.headers.get('content-type') === 'application/json' ? ((await response.json()) as Known) : {};
}

function table(rows: number): string {
  const row = (): string => {
    const x = Array.from({ length: 20 }, () => Number((Math.random() * 100).toFixed(3)));
    return [...x, (x.reduce((sum, value, index) => sum + value * index) + 400 * Math.random()).toFixed(2)].join();
  };
  return [
    [...Array.from({ length: 20 }, (_, index) => `x${index}`), 'y'].join(),
    ...Array.from({ length: rows }, row),
  ].join('\n');
}

/** Each command and page, as the first of these callers who may use it. Commands get every known field. */
async function visitEverything(server: Server, callers: Caller[], known: Known, size: string): Promise<void> {
  for (const name of Object.keys(commands).filter((command) => !CHANGES_THE_SCENE.test(command))) {
    for (const { socket } of callers) {
      const began = performance.now();
      if (!(await socket.emitWithAck(name, { ...known, key: String(began) })).ok) continue;
      note(`${name}${size}`, performance.now() - began);
      break;
    }
  }
  for (const { pattern, fill } of findPages()) {
    const address = `${server.url}${fill(known)}?tournament=${pattern.startsWith('/labs') ? String(known.tournament) : ''}`;
    for (const { cookie } of callers.toReversed()) {
      const open = async (): Promise<boolean> => {
        const response = await fetch(address, { headers: { cookie } });
        return response.text().then(() => response.ok);
      };
      if (!(await open())) continue;
      note(`page ${pattern}${size}`, median(await timeEach(5, open)));
      break;
    }
  }
}

async function withCookie(server: Server, client: Client): Promise<Caller> {
  const handle = (await client.ask('account:me', {})).account?.handle ?? '';
  const { path } = JSON.parse(await server.cli('user', 'reset', '--json', handle)) as { path: string };
  const visitor = timing(await server.connect(null));
  const { ticket } = await visitor.ask('account:redeem', { token: path.split('/').at(-1) ?? '', password: PASSWORD });
  const cookie = await signIn(server, { ticket });
  const signedIn = await server.connect({ cookie });
  return { ...signedIn, cookie, token: (await signedIn.ask('token:create', { label: 'Survey' })).token };
}

async function tournamentOn(server: Server, owner: Caller, lab: string, players: number, size: string): Promise<void> {
  const host = timing(owner, size);
  const { classId, joinCode } = await host.ask('class:create', { name: 'Class' });
  const students = (await server.accounts(STUDENTS)).map((client) => timing(client, size));
  const student = (students[0] = timing(await withCookie(server, students[0] as Client), size));
  for (const [index, { ask }] of students.entries())
    await ask('class:join', { code: joinCode, name: `Student ${index}` });
  const roster = [
    'Student,ID,SIS User ID,SIS Login ID,Section,Lab (1)',
    '    Points Possible,,,,,10',
    ...students.map((_, index) => `"${index}, Student",${index},${1000 + index},s${index},A,`),
  ].join('\n');
  await timed('roster:import', () => upload(server, host, `/api/classes/${classId}/roster`, roster));
  await student.ask('roster:claim', { classId, name: 'Student 0', rosterId: '1000' });

  const settings = { title: 'Race', labs: [lab], teams: true };
  const { tournament } = await host.ask('tournament:create', { classId, ...settings });
  await host.ask('tournament:update', { tournament, ...settings });
  await host.ask('tournament:teams', { tournament, teams: [] });
  await host.ask('tournament:delete', await host.ask('tournament:clone', { tournament, classId }));
  for (const rehearsing of [true, false]) await host.ask('tournament:rehearse', { tournament, rehearsing });
  await host.ask('tournament:start', { tournament });

  const { reference } = (await host.ask('lab:get', { lab })).lab;
  const solution = { language: 'python' as const, code: reference.python ?? '' };
  let judged = { runId: '', submissionId: '' };
  for (const client of students.slice(0, players).reverse()) {
    const player = await startPlaying(client, lab, tournament);
    if (players === STUDENTS) for (const role of ['starter', 'naive']) await player.score(labSolution(role, 'python'));
    judged = await timed(`submit to result${size}`, () => player.score(solution));
  }
  const subject = (await students[1]?.ask('account:me', {}))?.account;
  const { checkpoints } = await student.ask('checkpoint:list', {});
  const checkpoint = checkpoints[0]?.id ?? '';
  const { attempt } = await student.ask('checkpoint:start', { checkpoint });
  const known = {
    attempt,
    ...{
      ...judged,
      ...solution,
      tournament,
      classId,
      joinCode,
      lab,
      labs: [lab],
      checkpoint,
      userId: subject?.id,
      handle: subject?.handle,
    },
    ...{
      entrantId: (await students[1]?.ask('tournament:get', { tournament }))?.lobby.entrant?.id,
      otherId: judged.submissionId,
    },
    ...{
      name: 'Name',
      title: 'Title',
      label: 'Label',
      text: 'Text',
      question: 'Why?',
      reason: 'Reason',
      role: 'student',
    },
    ...{
      minutes: 1,
      points: 1,
      multiplier: 1,
      openSignUp: true,
      paused: false,
      removed: false,
      disqualified: false,
      voided: false,
      anonymous: false,
    },
  };
  const callers = [student, host];
  await visitEverything(server, callers, known, size);
  await correct(host, tournament, lab, size);
  await timed('tournament:end, until settled', async () => {
    await host.ask('tournament:end', { tournament });
    while (!(await host.ask('tournament:console', { tournament })).console.settled) await sleep(50);
  });
  await host.ask('tournament:reveal', { tournament, step: 1 });
  await host.ask('tournament:publish', { tournament });
  await visitEverything(server, callers, known, size);
  await timed('grades:fill', () =>
    upload(server, host, `/api/classes/${classId}/grades/fill?item=${tournament}&column=6`, roster),
  );
  await student.ask('run:finish', { runId: (await startPlaying(student)).runId });
}

async function correct({ ask }: Caller, tournament: string, lab: string, size: string): Promise<void> {
  await ask('author:save', {
    lab,
    revision: (await ask('author:get', { lab })).lab.revision,
    files: { 'lesson.md': 'Reworded.' },
  });
  await timed(`Rejudging every submission${size}`, async () => {
    await ask('rejudge:prepare', { tournament, lab });
    while ((await ask('rejudge:preview', { tournament, lab })).preview.pending > 0) await sleep(250);
  });
  await ask('rejudge:apply', { tournament, lab });
  await ask('rejudge:undo', { tournament, lab });
}

/** Times the rest of the product in a class of 300, on the first lab and on 200,000 uploaded rows, and lists the worst. */
export function survey(): Promise<void> {
  return withServer(async (server) => {
    const host = await withCookie(server, (await server.accounts(1, 'admin'))[0] as Client);
    await tournamentOn(server, host, (await host.ask('author:copy', { lab: LAB })).slug, STUDENTS, '');

    let lab = '';
    for (const rows of [20_000, 200_000]) {
      const csv = table(rows);
      const ms = await timeMs(async () => {
        const { uploadId } = await upload(server, host, `/api/author/uploads?name=rows-${rows}.csv`, csv);
        lab = (await host.ask('author:create', { uploadId: String(uploadId), choices: {} })).slug;
      });
      report(`From upload to a checked lab, ${rows.toLocaleString('en')} x 20`, ms, 'ms');
    }
    await tournamentOn(server, host, lab, 3, ', large lab');
    for (const args of [
      ['--help'],
      ['user', 'add', 'one-more'],
      ['score', LAB, `labs/${LAB}/reference.py`],
      ['lab', 'check'],
    ]) {
      await timed(`holdout ${args.slice(0, 2).join(' ')}`, () => server.cli(...args));
    }

    const worstFirst = [...slowest].sort(([, a], [, b]) => b - a);
    for (const [what, ms] of worstFirst.slice(0, SHOWN)) report(what, ms, 'ms');
    report(`Median of all ${slowest.size}`, median([...slowest.values()]), 'ms');
    const missed = Object.keys(commands).filter((name) => !worstFirst.some(([what]) => what.split(',')[0] === name));
    console.log(`Not timed here: ${missed.join(' ')}`);
  });
}
