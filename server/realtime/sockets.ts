import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { identify } from '../accounts/identify';
import { isCommand } from '../api/commands';
import { apologise, execute } from '../api/execute';
import { requestBudget } from '../api/flood';
import type { Arena } from '../arena';
import type { Caller } from '../command';
import { refuse, type Answer } from '../rules/refusal';
import type { Account } from '../rules/roles';
import { openFeeds, type Feeds } from './feeds';

/** Room for code at its limit with every character escaped, so that a longer one still gets a refusal in words. */
const MAX_MESSAGE_BYTES = 1_000_000;

function roomOf(userId: string): string {
  return `user:${userId}`;
}

function serve(arena: Arena, feeds: Feeds, socket: Socket, account: Account | null): void {
  const spend = requestBudget(arena, account?.id ?? socket.id);

  async function answer(name: unknown, input: unknown): Promise<Answer> {
    const caller: Caller = {
      account,
      receivedAt: arena.now(),
      follow: (feed) => feeds.follow(socket, feed),
      unfollow: (key) => void socket.leave(key),
    };
    const allowed = spend();
    if (!allowed.ok) {
      if (allowed.persistent) socket.disconnect(true);
      return refuse(allowed.code, allowed.message);
    }
    if (!isCommand(name)) return refuse('not-found', `There is no command "${String(name).slice(0, 60)}".`);
    return execute(arena, caller, name, input);
  }

  socket.onAny((name: unknown, ...args: unknown[]) => {
    const acknowledge = typeof args.at(-1) === 'function' ? (args.pop() as (answer: Answer) => void) : undefined;
    void answer(name, args[0]).then(acknowledge);
  });
}

function trackPresence(arena: Arena, io: Server): void {
  const { online } = arena.nodes.self;
  const prefix = roomOf('');
  io.sockets.adapter.on(
    'create-room',
    (room: string) => room.startsWith(prefix) && online.add(room.slice(prefix.length)),
  );
  io.sockets.adapter.on(
    'delete-room',
    (room: string) => room.startsWith(prefix) && online.delete(room.slice(prefix.length)),
  );
}

/** Serves the commands on socket.io and delivers pushes. Returns a function that closes every socket. */
export function serveSockets(arena: Arena, http: HttpServer): () => void {
  const io = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: 10_000,
    pingTimeout: 10_000,
  });
  const feeds = openFeeds(arena, io);
  trackPresence(arena, io);

  io.use((socket, next) => {
    void identify(arena, socket.handshake.headers, socket.handshake.auth.token ?? undefined).then(
      (identity) => {
        if (!identity.ok) return next(Object.assign(new Error(identity.message), { data: identity }));
        socket.data.account = identity.account;
        next();
      },
      (error: unknown) => {
        apologise(arena, 'handshake', error);
        // A refused client gives up; a dropped one tries again.
        socket.conn.close();
      },
    );
  });

  io.on('connection', (socket) => {
    const account = socket.data.account as Account | null;
    if (account) void socket.join(roomOf(account.id));
    serve(arena, feeds, socket, account);
  });

  /** Has an account's clients connect again if its sign-in has ended, or its handle or role has changed. */
  async function recheck(socket: Socket): Promise<void> {
    const identity = await identify(arena, socket.handshake.headers, socket.handshake.auth.token ?? undefined).catch(
      () => null,
    );
    // If the database is away, the signal that it is back brings another check.
    if (!identity || JSON.stringify(identity.ok && identity.account) === JSON.stringify(socket.data.account)) return;
    // The delay lets the answer that caused this reach the client first.
    setTimeout(() => socket.conn.close(), 50);
  }

  const stopListening = arena.signals.on((signal) => {
    if (signal.kind === 'push' && signal.userIds.length > 0) {
      io.to(signal.userIds.map(roomOf)).emit(signal.push.event, signal.push.payload);
    } else if (signal.kind === 'account') {
      for (const id of io.sockets.adapter.rooms.get(roomOf(signal.userId)) ?? [])
        void recheck(io.sockets.sockets.get(id) as Socket);
    } else if (signal.kind === 'resync') {
      for (const socket of io.sockets.sockets.values()) {
        if (socket.data.account) void recheck(socket).then(() => socket.emit('resync', {}));
      }
    }
  });

  return () => {
    stopListening();
    feeds.stop();
    io.engine.close();
  };
}
