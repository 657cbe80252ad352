import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { hostDoor } from '../demo/door';
import { stageTournament } from '../demo/stage';
import { launch } from '../serve/launch';
import { runUntilStopped } from '../serve/lifetime';
import { readSettings } from '../settings';

/** `holdout demo`: an arena of its own, whatever the environment says of a real one. */
export function demo(options: { minutes: string; lan?: boolean }): Promise<never> {
  const minutes = Number(options.minutes);
  if (!(minutes >= 0.25 && minutes <= 60)) throw new Error('--minutes must be a number from 0.25 to 60.');
  return runUntilStopped(async (defer) => {
    const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'holdout-demo-'));
    process.once('exit', () => fs.rmSync(dataDir, { recursive: true, force: true, maxRetries: 3 }));
    Object.assign(process.env, { DATABASE_URL: '', HOLDOUT_DATA_DIR: dataDir });
    const settings = { ...readSettings(), signOn: undefined };
    const { arena, pages, urls, serve } = await launch(settings, { ...options, judge: true }, defer);

    const door = hostDoor(arena, pages);
    serve(door.pages);
    const url = urls[0]!;
    const stage = await stageTournament(arena, urls.at(-1)!, minutes, defer);
    const page = `/t/${stage.tournament}`;
    console.log(`
${stage.bots} bots are about to race. Nothing is kept: Ctrl-C stops the demo and deletes its data.

  Host's console  ${url}${door.link(stage.hostId, `${page}/console`)}  (signs you in, once)
  Projector       ${url}${page}/projector
  Play too        ${url}/join/${stage.joinCode}  (code ${stage.joinCode}; use a private window)

Holdout is running at ${urls.join(' and ')}`);
    stage.play(console.log);
  });
}
