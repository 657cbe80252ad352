import { setTimeout as sleep } from 'node:timers/promises';
import { issueToken } from '../accounts/tokens';
import { createUser } from '../accounts/users';
import type { Arena } from '../arena';
import type { Role } from '../rules/roles';
import { BOTS, type Bot } from './bots';
import { hostRace, type Pace } from './host';
import { openLine, type Line } from './line';
import { LAB, WARM_UP } from './solutions';

interface Stage {
  tournament: string;
  joinCode: string;
  hostId: string;
  bots: number;
  /** Lets the bots in, and runs the race in the background. */
  play(say: (news: string) => void): void;
}

const FROZEN_SHARE = 0.25;

/** Goes by the tournament's own clock, so that a bot follows an early start and a pause. */
async function awaitShare(line: Line, tournament: string, { raceMs }: Pace, share: number): Promise<void> {
  for (;;) {
    const { show, now } = await line.must('tournament:watch', { tournament });
    if (show.phase !== 'lobby' && show.phase !== 'paused') {
      const waitMs = show.phase === 'running' ? (show.endsAt ?? now) - (1 - share) * raceMs - now : 0;
      if (waitMs <= 0) return;
      await sleep(waitMs);
    } else await sleep(1_000);
  }
}

async function playBot(bot: Bot, line: Line, tournament: string, pace: Pace): Promise<void> {
  await line.send('tournament:warm-up', { tournament, ...WARM_UP });
  let { question } = bot;
  await bot.play(async (share, attempt) => {
    await awaitShare(line, tournament, pace, share);
    const started = await line.send('run:start', { lab: LAB, tournament });
    const score = started.ok ? await line.score(started.run.id, attempt) : null;
    if (question) await line.send('tournament:ask', { tournament, question });
    question = undefined;
    return score;
  });
}

/** Only the accounts are made directly. Everything else is sent over sockets to `url`, as a browser would. */
export async function stageTournament(
  arena: Arena,
  url: string,
  minutes: number,
  defer: (cleanup: () => unknown) => void,
): Promise<Stage> {
  const raceMs = minutes * 60_000;
  const pace = { raceMs, lobbyMs: Math.min(30_000, raceMs / 4), revealStepMs: Math.min(3_000, raceMs / 40) };
  let stopped = false;

  async function enter(handle: string, role: Role): Promise<{ id: string; line: Line }> {
    const created = await createUser(arena.db, { handle, role, passwordHash: null }, arena.now());
    if (!created.ok) throw new Error(created.message);
    const line = openLine(url, await issueToken(arena.db, created.account.id, 'Demo', arena.now()));
    defer(() => {
      stopped = true;
      line.close();
    });
    return { id: created.account.id, line };
  }

  const host = await enter('demo-host', 'admin');
  const { classId, joinCode } = await host.line.must('class:create', { name: 'Demo class' });
  const settings = { title: 'Demo: a race of bots', labs: [LAB], minutes, freezeMinutes: minutes * FROZEN_SHARE };
  const { tournament } = await host.line.must('tournament:create', { classId, ...settings });
  const { lab } = await host.line.must('lab:get', { lab: LAB });
  const cast = BOTS.filter(({ needsPython }) => !needsPython || !lab.unavailable.python);
  const bots = await Promise.all(cast.map(async (bot) => ({ bot, ...(await enter(bot.handle, 'student')) })));

  return {
    ...{ tournament, joinCode, hostId: host.id, bots: bots.length },
    play(say) {
      const dropOut = (who: string) => (error: Error) => stopped || say(`${who} has stopped: ${error.message}`);
      void hostRace(host.line, tournament, pace, say).catch(dropOut('The automatic host'));
      for (const [index, { bot, line }] of bots.entries()) {
        void sleep((index / bots.length) * (pace.lobbyMs / 3))
          .then(() => line.must('class:join', { code: joinCode, name: bot.name }))
          .then(() => playBot(bot, line, tournament, pace))
          .catch(dropOut(bot.handle));
      }
    },
  };
}
