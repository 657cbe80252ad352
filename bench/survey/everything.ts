import { commands } from '../../server/api/commands';
import { findPages } from '../../tests/support/pages';
import type { Server } from '../server';
import { median, timeEach } from '../stats';
import type { Caller } from './accounts';
import { note, type Known } from './timings';

/** These would change what the others are timed on, so the survey sends them in their place, or not at all. */
const CHANGES_THE_SCENE =
  /^(rejudge:|tournament:(start|end|delete|update|reveal|publish|make-up|rehearse|teams)|run:finish|account:(password|erase|redeem)|admin:erase|author:(copy|delete|publish|create|replace-data|discard))/;

/** Each command and page, as the first of these callers who may use it. Commands get every known field. */
export async function visitEverything(server: Server, callers: Caller[], known: Known, size: string): Promise<void> {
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
