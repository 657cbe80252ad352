import { useCallback, useEffect, useEffectEvent, useRef, useState, useSyncExternalStore } from 'react';
import type { CommandAnswer, CommandInput, CommandName, CommandResult } from '@/server/api/commands';
import type { Pushes } from '@/server/protocol/pushes';
import type { Answer } from '@/server/rules/refusal';
import { currentConnection, onConnectionChange, send, socket, type Connection } from './socket';

export function useConnection(): Connection {
  return useSyncExternalStore(onConnectionChange, currentConnection, () => 'connecting');
}

export function usePush<Event extends keyof Pushes>(event: Event, handle: (payload: Pushes[Event]) => void): void {
  const onPush = useEffectEvent(handle);
  useEffect(() => {
    const listener = (payload: Pushes[Event]): void => onPush(payload);
    socket().on<string>(event, listener);
    return () => void socket().off<string>(event, listener);
  }, [event]);
}

/**
 * Calls `catchUp` whenever pushes may have been missed: once connected, after each reconnect, when the server says
 * so, when a sleeping tab wakes, and when `key` changes.
 */
export function useCatchUp(catchUp: () => void, key = ''): void {
  const connected = useConnection() === 'online';
  const onMissed = useEffectEvent(catchUp);
  usePush('resync', catchUp);
  useEffect(() => {
    if (!connected) return;
    const whenVisible = (): void => void (document.hidden || onMissed());
    onMissed();
    document.addEventListener('visibilitychange', whenVisible);
    return () => document.removeEventListener('visibilitychange', whenVisible);
  }, [connected, key]);
}

const watchers = new Map<string, number>();

/** Keeps a feed followed while mounted, and hands over each fresh answer. Read its pushes with `usePush`. */
export function useWatch<Name extends CommandName>(
  watch: Name,
  unwatch: CommandName,
  input: CommandInput<Name>,
  onAnswer: (answer: CommandAnswer<Name>) => void,
): void {
  const json = JSON.stringify(input);
  useCatchUp(() => void send(watch, input).then(onAnswer), json);
  useEffect(() => {
    const key = watch + json;
    watchers.set(key, (watchers.get(key) ?? 0) + 1);
    return () => {
      const left = (watchers.get(key) ?? 1) - 1;
      watchers.set(key, left);
      if (left === 0 && currentConnection() === 'online') void send(unwatch, JSON.parse(json));
    };
  }, [watch, unwatch, json]);
}

/**
 * What a server component asked, kept current: it catches up by itself, and `refresh` asks again after a push. `lost`
 * says why, if the thing has since been deleted or closed to this account. What isn't urgent, and is opened by a whole
 * class at once, catches up at a random moment within `spreadMs`.
 */
export function useAnswer<Name extends CommandName>(
  name: Name,
  input: CommandInput<Name>,
  initial: CommandResult<Name>,
  spreadMs = 0,
): [answer: CommandResult<Name>, refresh: () => Promise<void>, lost: string | null] {
  const [answer, setAnswer] = useState(initial);
  const [lost, setLost] = useState<string | null>(null);
  const turns = useRef({ asked: 0, shown: 0 });
  const json = JSON.stringify(input);
  const refresh = useCallback(async () => {
    const turn = ++turns.current.asked;
    const next: Answer = await send(name, JSON.parse(json));
    if (turn < turns.current.shown) return;
    setLost(!next.ok && ['not-found', 'forbidden'].includes(next.code) ? next.message : null);
    if (!next.ok) return;
    turns.current.shown = turn;
    setAnswer(next as CommandResult<Name>);
  }, [name, json]);
  useCatchUp(spreadMs > 0 ? () => setTimeout(refresh, spreadMs * Math.random()) : refresh, json);
  return [answer, refresh, lost];
}

export interface Action<Name extends CommandName> {
  /** Resolves to null after a refusal, whose message is then in `error`. */
  run: (input: CommandInput<Name>) => Promise<CommandResult<Name> | null>;
  busy: boolean;
  error: string | null;
}

/** A command behind a button or a form. */
export function useCommand<Name extends CommandName>(name: Name, timeoutMs?: number): Action<Name> {
  const [state, setState] = useState({ busy: false, error: null as string | null });
  async function run(input: CommandInput<Name>): Promise<CommandResult<Name> | null> {
    setState({ busy: true, error: null });
    const answer: Answer = await send(name, input, timeoutMs);
    setState({ busy: false, error: answer.ok ? null : answer.message });
    return answer.ok ? (answer as CommandResult<Name>) : null;
  }
  return { run, ...state };
}
