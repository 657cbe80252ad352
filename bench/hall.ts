import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { labSolution } from './job';
import { LAB, startPlaying, withServer, type Client, type Server } from './server';
import { signIn } from './sign-in';
import { check, quantile, report, timeMs } from './stats';

const STUDENTS = 300;
const PASSWORD = 'correct horse';

/** With `rsc`, as the browser moves from one page to the next without loading the document again. */
async function openPage({ url }: Server, path: string, headers: { cookie?: string; rsc?: '1' } = {}): Promise<string> {
  const response = await fetch(url + path, { headers });
  check(response.ok, `${path} answered ${response.status}`);
  return response.text();
}

/** The bytes are not unpacked, which is each browser's own work. */
async function loadScripts({ url }: Server, html: string): Promise<void> {
  const agent = new Agent({ keepAlive: true });
  for (const path of new Set(html.match(/\/_next\/static\/chunks\/[^"\\]+/g))) {
    const [response] = (await once(get(url + path, { agent, headers: { 'accept-encoding': 'gzip' } }), 'response')) as [
      IncomingMessage,
    ];
    await once(response.resume(), 'end');
  }
  agent.destroy();
}

/** A whole hall joins from one address at the same moment, with a console and a projector open, and submits in the last second. */
export function hall(): Promise<void> {
  return withServer(async (server) => {
    const [host] = (await server.accounts(1, 'instructor')) as [Client];
    const { classId, joinCode } = await host.ask('class:create', { name: 'Hall' });
    const { tournament } = await host.ask('tournament:create', { classId, title: 'Race', labs: [LAB], minutes: 0.4 });
    await Promise.all([host.ask('tournament:console', { tournament }), host.ask('tournament:watch', { tournament })]);

    const seats = Array.from({ length: STUDENTS }, (_, seat) => `seat ${seat}`);
    const students: (Client & { cookie: string })[] = [];
    async function join(handle: string): Promise<void> {
      await loadScripts(server, await openPage(server, `/join/${joinCode}`));
      const visitor = await server.connect(null);
      const { ticket } = await visitor.ask('class:join', { code: joinCode, account: { handle, password: PASSWORD } });
      visitor.socket.close();
      const cookie = await signIn(server, { ticket: ticket ?? '' });
      await openPage(server, `/t/${tournament}`, { cookie });
      const student = await server.connect({ cookie });
      await student.ask('board:watch', { tournament });
      students.push({ ...student, cookie });
    }
    report(
      `${STUDENTS} join from one address, pages included, all in the lobby`,
      await timeMs(() => Promise.all(seats.map(join))),
      'ms',
    );

    await host.ask('tournament:start', { tournament });
    const started = performance.now();
    const players = await Promise.all(
      students.map(async (student) => {
        await student.ask('tournament:get', { tournament });
        const player = await startPlaying(student, LAB, tournament);
        await openPage(server, `/labs/${LAB}?tournament=${tournament}`, { cookie: student.cookie, rsc: '1' });
        return player;
      }),
    );
    report(`From the host's Start until all ${STUDENTS} have the lab page`, performance.now() - started, 'ms');

    const { remainingMs } = (await host.ask('run:get', { runId: players[0]?.runId ?? '' })).run;
    check(remainingMs > 1_000, 'the race was over before everyone had the page');
    await sleep(remainingMs - 900);
    const solution = labSolution('reference', 'python');
    report(
      'All submit in the last second, all scored',
      await timeMs(() => Promise.all(players.map((player) => player.score(solution)))),
      'ms',
    );
    while (!(await host.ask('tournament:console', { tournament })).console.settled) await sleep(200);
    const { results } = await host.ask('tournament:results', { tournament });
    check(results.filter(({ points }) => points === 25).length === STUDENTS, 'a last-second submission did not count');

    const bystanders = await server.players(10);
    let rushing = true;
    const rush = timeMs(() =>
      Promise.all(seats.map((handle) => signIn(server, { handle, password: PASSWORD }))),
    ).finally(() => (rushing = false));
    const times: number[] = [];
    for (; rushing && times.length < 300; await sleep(50))
      times.push(await timeMs(async () => bystanders[times.length % 10]?.score(solution)));
    report(`${STUDENTS} sign in with a password at once, all in`, await rush, 'ms');
    report('A submission during that rush, p95', quantile(times, 0.95), 'ms');
  });
}
