import type { Arena } from '../arena';
import type { Caller, Feed, Followed } from '../command';
import type { Pushes } from '../protocol/pushes';
import { ok } from '../rules/refusal';
import type { Account } from '../rules/roles';

/** A caller with no socket, who gets each feed's present view and nothing later. */
export function oneOffCaller(arena: Arena, account: Account | null, receivedAt = arena.now()): Caller {
  return {
    account,
    receivedAt,
    async follow<Event extends keyof Pushes>(feed: Feed<Event>) {
      const version = arena.now();
      const loaded = await feed.load();
      return (loaded.ok ? ok({ view: { ...loaded.view, version } }) : loaded) as Followed<Event>;
    },
    unfollow: () => undefined,
  };
}
