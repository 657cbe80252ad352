import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Board } from '../server/protocol/boards';
import { labSolution } from './job';
import { LAB, withServer } from './server';
import { check, perSecond, quantile, report } from './stats';

const SUBMISSIONS = 200;
const GAP_MS = 50;

interface Spectator {
  socket: Socket;
  /** Each board version that arrived, and when. */
  arrivals: { version: number; at: number }[];
}

/** A masked websocket frame; a key of zeros leaves the text as it is. */
function frame(message: string): Buffer {
  return Buffer.concat([Buffer.of(0x81, 0x80 | message.length, 0, 0, 0, 0), Buffer.from(message)]);
}

const PING = Buffer.from('\x81\x012', 'latin1');
const scratch = Buffer.alloc(1 << 16);

/** A client thin enough that thousands share the machine with the server: it reads only each board's version. */
function spectate(url: URL): Promise<Spectator> {
  return new Promise((resolve, reject) => {
    const arrivals: Spectator['arrivals'] = [];
    let tail = '';
    function receive(length: number): boolean {
      const at = performance.now();
      const watching = arrivals.length > 0;
      const text = tail + scratch.toString('latin1', watching ? Math.max(0, length - 60) : 0, length);
      tail = text.slice(-30);
      if (scratch.subarray(0, length).includes(PING)) socket.write(frame('3'));
      const version = /.*"version":(\d+)\}/s.exec(text)?.[1];
      if (version) arrivals.push({ version: Number(version), at });
      if (watching) return true;
      if (version) resolve({ socket, arrivals });
      else if (text.includes('40{"sid"')) socket.write(frame(`421["board:watch",{"lab":"${LAB}"}]`));
      else if (text.includes('"upgrades"')) socket.write(frame('40'));
      return true;
    }
    const socket = connect({
      host: url.hostname,
      port: Number(url.port),
      onread: { buffer: scratch, callback: receive },
    }).on('error', reject);
    socket.write(
      `GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: ${url.host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        'Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n',
    );
  });
}

/** Every submission takes the lead, so a board shows it exactly when its top score is at least that good. */
async function watchedBy(count: number): Promise<void> {
  await withServer(async (server) => {
    const players = await server.players(SUBMISSIONS / 2);
    const probe = await server.connect(null);
    const boards: Board[] = [];
    probe.socket.on('board:update', (board: Board) => boards.push(board));
    await probe.ask('board:watch', { lab: LAB });
    const spectators: Spectator[] = [];
    await perSecond(count, 50, async () => spectators.push(await spectate(new URL(server.url))));

    const fit = labSolution('reference', 'python').code.replace('def predict', 'def fit');
    const sent = await Promise.all(
      Array.from({ length: SUBMISSIONS }, async (_, index) => {
        await sleep(GAP_MS * index);
        const at = performance.now();
        const code = `${fit}\ndef predict(*rows):\n    return fit(*rows) + ${6 - index / 50}`;
        const judged = await players[index % players.length]?.score({ language: 'python', code });
        return { at, score: judged?.score ?? NaN };
      }),
    );
    await sleep(2_000);
    for (const { socket } of spectators) socket.destroy();

    const delays = sent.flatMap(({ at, score }, index) => {
      check(score < (sent[index - 1]?.score ?? Infinity), 'a submission did not take the lead');
      const version = boards.find(({ rows }) => (rows[0]?.score ?? Infinity) <= score)?.version ?? NaN;
      return spectators.map(({ arrivals }) => (arrivals.find((arrival) => arrival.version >= version)?.at ?? NaN) - at);
    });
    check(delays.every(Number.isFinite), 'a spectator missed a result');
    report(
      `Submit to board with ${count} spectators, 20 a second, p99`,
      quantile(delays, 0.99),
      'ms',
      `median ${Math.round(quantile(delays, 0.5))} ms`,
    );
  });
}

export async function spectators(): Promise<void> {
  for (const count of [1_000, 5_000]) await watchedBy(count);
}
