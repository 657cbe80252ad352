import { setTimeout as sleep } from 'node:timers/promises';
import { EXAMPLE } from '../../tests/support/checkpoints';
import { labSolution } from '../job';
import { startPlaying, type Client, type Server } from '../server';
import { withCookie, type Caller } from './accounts';
import { visitEverything } from './everything';
import { timed, timing, upload } from './timings';

export const STUDENTS = 300;

export async function tournamentOn(
  server: Server,
  owner: Caller,
  lab: string,
  players: number,
  size: string,
): Promise<void> {
  const host = timing(owner, size);
  const { classId, joinCode } = await host.ask('class:create', { name: 'Class' });
  await host.ask('class:peek', { code: joinCode });
  const students = (await server.accounts(STUDENTS)).map((client) => timing(client, size));
  const student = (students[0] = timing(await withCookie(server, students[0] as Client), size));
  for (const [index, { ask }] of students.entries())
    await ask('class:join', { code: joinCode, name: `Student ${index}` });
  const roster = [
    'Student,ID,SIS User ID,SIS Login ID,Section,Lab (1)',
    '    Points Possible,,,,,10',
    ...students.map((_, index) => `"${index}, Student",${index},${1000 + index},s${index},A,`),
  ].join('\n');
  const route = `/api/classes/${classId}`;
  await upload('roster:preview', server, host, `${route}/roster/preview`, roster);
  await upload('roster:import', server, host, `${route}/roster`, roster);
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
  const check = (await student.ask('checkpoint:attempt', { attempt })).attempt.rounds[0]?.checks[0]?.id;
  const known = {
    ...{ check, responses: ['1'] },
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
  const column = `?item=${tournament}&column=6`;
  await upload('grades:fill-preview', server, host, `${route}/grades/fill/preview${column}`, roster);
  await upload('grades:fill', server, host, `${route}/grades/fill${column}`, roster);
  await tidyUp(server, host, { classId, joinCode, tournament, submissionId: judged.submissionId });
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

/** What staff do now and then, once the results are out. */
async function tidyUp(
  server: Server,
  host: Caller,
  {
    classId,
    joinCode,
    tournament,
    submissionId,
  }: Record<'classId' | 'joinCode' | 'tournament' | 'submissionId', string>,
): Promise<void> {
  const { ask } = host;
  await ask('comment:delete', await ask('comment:add', { submissionId, text: 'Well done.' }));
  const { messages } = (await ask('tournament:console', { tournament })).console;
  const messageId = messages.find(({ asker }) => asker !== null)?.id ?? '';
  await ask('tournament:answer', { tournament, messageId, answer: 'Because.', toAll: true });

  const { entries, unlinked } = await ask('roster:get', { classId });
  const [entryId = '', userId = ''] = [entries.findLast(({ account }) => !account)?.id, unlinked.at(-1)?.userId];
  await ask('roster:link', { classId, links: [{ entryId, userId }] });
  await ask('grades:excuse', { classId, rowId: userId, item: tournament, excused: true });
  await ask('roster:unlink', { classId, entryId });

  const added = await upload('checkpoint:upload', server, host, `/api/classes/${classId}/checkpoints`, EXAMPLE);
  await ask('checkpoint:withdraw', { classId, checkpoint: String(added.checkpoint), withdrawn: true });

  const [absent] = (await server.accounts(1)) as [Client];
  await absent.ask('class:join', { code: joinCode });
  const { id = '', handle = '' } = (await absent.ask('account:me', {})).account ?? {};
  await ask('tournament:make-up', { tournament, userId: id });
  await ask('admin:erase', { userId: id, confirm: handle });
}
