import { advance, closingTime, pauseAt, STANDARD, type Schedule } from './clock';

export interface Programme extends Schedule {
  freezeMs: number;
  heldFreezeAt: number | null;
  revealStep: number | null;
  publishedAt: number | null;
}

export type Phase = 'lobby' | 'running' | 'paused' | 'ended' | 'revealing' | 'published';

/** A tournament's times as everyone may know them. They follow the standard clock, and so betray nobody's extra time. */
export interface Times {
  phase: Phase;
  opensAt: number | null;
  /** The time left is `endsAt - (pausedAt ?? now)`. */
  endsAt: number | null;
  pausedAt: number | null;
  /** Set once the public board has stopped following submissions. */
  frozenAt: number | null;
}

export function hasOpened({ opensAt }: Pick<Schedule, 'opensAt'>, now: number): boolean {
  return opensAt !== null && opensAt <= now;
}

export function timesOf(programme: Programme, now: number): Times {
  const { opensAt, closesAt, addedMs, freezeMs, pauses, revealStep, publishedAt } = programme;
  if (opensAt === null || closesAt === null)
    return { phase: 'lobby', opensAt, endsAt: null, pausedAt: null, frozenAt: null };
  const ended = now >= closingTime(programme, STANDARD, now);
  const pausedAt = ended ? null : (pauseAt(programme, now)?.from ?? null);
  const endsAt = closingTime(programme, STANDARD, pausedAt ?? now);
  const freezesAt = Math.min(
    endsAt,
    programme.heldFreezeAt ?? Infinity,
    advance(opensAt, Math.max(0, closesAt - opensAt + addedMs - freezeMs), pauses, pausedAt ?? now),
  );
  const frozenAt = publishedAt === null && (pausedAt ?? now) >= freezesAt ? freezesAt : null;
  const playing: Phase = now < opensAt ? 'lobby' : ended ? 'ended' : pausedAt === null ? 'running' : 'paused';
  return {
    phase: publishedAt !== null ? 'published' : revealStep !== null ? 'revealing' : playing,
    opensAt,
    endsAt,
    pausedAt,
    frozenAt,
  };
}
