import type { Server, Socket } from 'socket.io';
import type { Arena } from '../arena';
import type { Feed, Followed } from '../command';
import type { Pushes } from '../protocol/pushes';
import { ok, refuse, type Answer } from '../rules/refusal';

const MAX_FEEDS_PER_SOCKET = 16;
const RETRY_MS = 1_000;

type Snapshot = Answer<{ view: { version: number } }>;

interface Live {
  feed: Feed;
  /** The last view sent, and its text for telling whether the next one differs. */
  sent?: { view: { version: number }; text: string };
  /** The latest load. Loads run one after another, so views never go out of order. */
  loading?: Promise<Snapshot>;
  /** Whether that load has yet to begin, so that it can serve anyone who asks now. */
  queued: boolean;
  timer?: NodeJS.Timeout | undefined;
  tick?: NodeJS.Timeout | undefined;
  quietUntil: number;
}

export interface Feeds {
  follow<Event extends keyof Pushes>(socket: Socket, feed: Feed<Event>): Promise<Followed<Event>>;
  stop(): void;
}

/** Each feed with a follower on this node is a socket.io room, named by its key. */
export function openFeeds(arena: Arena, io: Server): Feeds {
  const lives = new Map<string, Live>();
  /** The feeds that are up to date, by what they depend on. A signal costs nothing for the ones already due. */
  const resting = new Map<string | null, Set<Live>>();

  async function load(live: Live): Promise<Snapshot> {
    const { key, event, tournamentId, gapMs } = live.feed;
    live.queued = false;
    if (lives.get(key) === live) resting.set(tournamentId, (resting.get(tournamentId) ?? new Set()).add(live));
    const loaded = await live.feed.load();
    if (!loaded.ok) {
      io.socketsLeave(key);
      return loaded;
    }
    const began = performance.now();
    const text = JSON.stringify(loaded.view);
    if (text !== live.sent?.text) {
      const view = { ...loaded.view, version: Math.max(arena.now(), (live.sent?.view.version ?? 0) + 1) };
      if (live.sent) io.to(key).emit(event, view);
      live.sent = { view, text };
    }
    // A wide broadcast is followed by as long a rest, so that spectators never take more than half of the process.
    const ended = performance.now();
    live.quietUntil = ended + Math.max(gapMs, ended - began);
    return ok({ view: live.sent.view });
  }

  function refresh(live: Live): Promise<Snapshot> {
    if (live.queued && live.loading) return live.loading;
    live.queued = true;
    const begin = (): Promise<Snapshot> => load(live);
    return (live.loading = (live.loading ?? Promise.resolve()).then(begin, begin));
  }

  function wake(live: Live, delayMs = live.quietUntil - performance.now()): void {
    if (live.timer || lives.get(live.feed.key) !== live) return;
    resting.get(live.feed.tournamentId)?.delete(live);
    live.timer = setTimeout(
      () => {
        live.timer = undefined;
        if (live.quietUntil > performance.now() + 1) return wake(live);
        live.quietUntil = performance.now() + live.feed.gapMs;
        refresh(live).catch(() => wake(live, RETRY_MS));
      },
      Math.max(0, delayMs),
    );
  }

  function drop(key: string): void {
    const live = lives.get(key);
    if (!live) return;
    clearTimeout(live.timer);
    clearInterval(live.tick);
    lives.delete(key);
    const peers = resting.get(live.feed.tournamentId);
    if (peers?.delete(live) && peers.size === 0) resting.delete(live.feed.tournamentId);
  }

  io.sockets.adapter.on('delete-room', drop);

  const stopListening = arena.signals.on((signal) => {
    if (signal.kind === 'run' || signal.kind === 'tournament')
      resting.get(signal.tournamentId)?.forEach((live) => wake(live));
    else if (signal.kind !== 'push' && signal.kind !== 'errand') lives.forEach((live) => wake(live));
  });

  return {
    async follow<Event extends keyof Pushes>(socket: Socket, feed: Feed<Event>) {
      if (!socket.connected) return refuse('unavailable', 'The connection has closed.');
      if (socket.rooms.size > MAX_FEEDS_PER_SOCKET + 2 && !socket.rooms.has(feed.key)) {
        return refuse('limit', `A connection may follow ${MAX_FEEDS_PER_SOCKET} views. Stop watching one first.`);
      }
      let live = lives.get(feed.key);
      if (!live) {
        const created: Live = (live = { feed: feed as unknown as Feed, queued: false, quietUntil: 0 });
        if (feed.tickMs) created.tick = setInterval(() => wake(created), feed.tickMs);
        lives.set(feed.key, created);
      }
      void socket.join(feed.key);
      return (await refresh(live)) as Followed<Event>;
    },
    stop() {
      stopListening();
      [...lives.keys()].forEach(drop);
    },
  };
}
