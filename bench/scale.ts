import type { Board } from '../server/protocol/boards';
import { setTimeout as sleep } from 'node:timers/promises';
import { labSolution } from './job';
import { LAB, startPlaying, withServer, type Client, type Server } from './server';
import { check, median, report, timeEach, timeMs } from './stats';

/** Writes past play straight to the database: five settled runs of ten submissions for each player. */
async function storeHistory({ sql }: Server, players: number): Promise<void> {
  await sql`
    with lab as (select id, draw_id from labs where slug = ${LAB}),
    people as (
      insert into users (handle, handle_key, role, created_at)
      select 'past ' || n, 'past ' || n, 'student', now() from generate_series(1, ${players}) n returning id),
    played as (
      insert into runs (lab_id, draw_id, user_id, started_at, limit_ms, closed_at, result)
      select lab.id, draw_id, people.id, now() - interval '2 days', 600000, now(), jsonb_build_object(
        'score', round((50 + random() * 20)::numeric, 2), 'points', round((random() * 5)::numeric, 1), 'gold', false,
        'time', n, 'submissionId', gen_random_uuid())
      from lab, people, generate_series(1, 5) n returning id, user_id, draw_id),
    sent as (
      insert into submissions (run_id, user_id, key, revision, language, code, note, received_at, used_share)
      select id, user_id, n, n, 'python', ${labSolution('naive', 'python').code}, '', now() - interval '2 days', 0.5
      from played, generate_series(1, 10) n returning id)
    insert into judgings (submission_id, draw_id, verdict, live, final, output, cpu_ms, versions, judged_at)
    select sent.id, draw_id, 'scored', 60, 60, '', 1, '{}', now() from sent, lab`;
  await sql`vacuum analyze`;
  await sql`checkpoint`;
}

async function measure(server: Server, stored: number): Promise<Record<string, number>> {
  await storeHistory(server, stored);
  const [host] = (await server.accounts(1, 'instructor')) as [Client];
  // Opening an undrawn lab has the node load its boards again, as a restart would.
  await host.ask('lab:get', { lab: (await host.ask('lab:list', {})).labs[1]?.slug ?? '' });
  const spectator = await server.connect(null);
  const firstLoad = await timeMs(async () =>
    check(
      (await spectator.ask('board:watch', { lab: LAB })).board.entrants === stored,
      'the board is short of players',
    ),
  );

  const { classId, joinCode } = await host.ask('class:create', { name: 'Class' });
  const { tournament } = await host.ask('tournament:create', { classId, title: 'Race', labs: [LAB] });
  await host.ask('tournament:start', { tournament });
  const students = await server.accounts(300);
  await Promise.all(
    students.map(async (student) => {
      await student.ask('class:join', { code: joinCode });
      const player = await startPlaying(student, LAB, tournament);
      for (const role of ['starter', 'naive', 'reference']) await player.score(labSolution(role, 'javascript'));
    }),
  );

  const fit = labSolution('reference', 'python').code.replace('def predict', 'def fit');
  const updates: number[] = [];
  for (const [index, player] of (await server.players(60)).entries()) {
    const moved = new Promise<Board>((resolve) => spectator.socket.once('board:update', resolve));
    const code = `${fit}\ndef predict(*rows):\n    return fit(*rows) + ${5 - index / 20}`;
    updates.push(await timeMs(() => Promise.all([player.score({ language: 'python', code }), moved])));
    await sleep(60);
  }
  return {
    'Submit to board update': median(updates),
    'Board page': median(await timeEach(100, async () => (await fetch(`${server.url}/leaderboard?lab=${LAB}`)).text())),
    'Console of 300': median(await timeEach(100, () => host.ask('tournament:console', { tournament }))),
    'Loading the boards, once after a start': firstLoad,
  };
}

export async function scale(): Promise<void> {
  const small = await withServer((server) => measure(server, 1_000));
  const large = await withServer((server) => measure(server, 10_000));
  for (const [what, ms] of Object.entries(large)) {
    report(
      `${what}, 10,000 players stored`,
      ms,
      'ms',
      `${(ms / (small[what] ?? NaN)).toFixed(2)} times that with 1,000`,
    );
  }
}
