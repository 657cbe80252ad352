import { commands } from '../../server/api/commands';
import { LAB, withServer, type Client } from '../server';
import { median, report } from '../stats';
import { lifeOfAnAccount, withCookie } from './accounts';
import { authorLab } from './authoring';
import { slowest, timed } from './timings';
import { STUDENTS, tournamentOn } from './tournament';

const SHOWN = 50;
const LARGE = ', large lab';

/** Times the rest of the product in a class of 300, on the first lab and on 200,000 uploaded rows, and lists the worst. */
export function survey(): Promise<void> {
  return withServer(async (server) => {
    const host = await withCookie(server, (await server.accounts(1, 'admin'))[0] as Client);
    await tournamentOn(server, host, (await host.ask('author:copy', { lab: LAB })).slug, STUDENTS, '');

    await lifeOfAnAccount(server);
    await authorLab(server, host, 20_000, '');
    await tournamentOn(server, host, await authorLab(server, host, 200_000, LARGE), 3, LARGE);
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
