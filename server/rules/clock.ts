/** How late a submission may arrive and still count. */
export const GRACE_MS = 2_000;

export interface Pause {
  from: number;
  /** Null while the pause lasts. */
  to: number | null;
}

/** A tournament's times. */
export interface Schedule {
  opensAt: number | null;
  closesAt: number | null;
  /** The standard time that playing every lab takes. */
  playMs: number;
  addedMs: number;
  /** In order, and not overlapping. */
  pauses: Pause[];
  endedAt: number | null;
}

/** What sets one entrant's time apart. */
export interface Allowance {
  multiplier: number;
  addedMs: number;
}

export const STANDARD: Allowance = { multiplier: 1, addedMs: 0 };

export interface Timing {
  startedAt: number;
  limitMs: number;
  finishedAt: number | null;
  allowance: Allowance;
  /** Null for a run that answers to its own clock alone. */
  schedule: Schedule | null;
}

export interface Clock {
  phase: 'running' | 'paused' | 'over';
  /** During a pause: as if it ended now. */
  deadline: number;
  remainingMs: number;
  allowanceMs: number;
  usedShare: number;
  /** Whether code that arrives now is taken. True for a moment after the deadline and after a pause begins. */
  accepting: boolean;
}

/** When `durationMs` of unpaused time will have passed since `start`. */
export function advance(start: number, durationMs: number, pauses: Pause[], now: number): number {
  let end = start + durationMs;
  for (const { from, to } of pauses) {
    if (from < end) end += Math.max(0, (to ?? Math.max(now, from)) - Math.max(from, start));
  }
  return Math.round(end);
}

export function unpausedMs(start: number, end: number, pauses: Pause[]): number {
  const paused = pauses.reduce(
    (sum, { from, to }) => sum + Math.max(0, Math.min(to ?? end, end) - Math.max(from, start)),
    0,
  );
  return Math.max(0, end - start - paused);
}

export function pauseAt(schedule: Schedule | null, now: number): Pause | undefined {
  return schedule?.pauses.find(({ from, to }) => from <= now && (to === null || now < to));
}

/** When the tournament closes for an entrant: later than standard by all the extra time that their lab clocks get. */
export function closingTime(schedule: Schedule, allowance: Allowance, now: number): number {
  const { opensAt, closesAt, endedAt } = schedule;
  if (opensAt === null || closesAt === null) return endedAt ?? Infinity;
  const extraMs = (allowance.multiplier - 1) * schedule.playMs + allowance.addedMs + schedule.addedMs;
  return Math.min(advance(opensAt, closesAt - opensAt + extraMs, schedule.pauses, now), endedAt ?? Infinity);
}

/** The one place where a run's deadline is worked out. */
export function clock({ startedAt, limitMs, finishedAt, allowance, schedule }: Timing, now: number): Clock {
  const pauses = schedule?.pauses ?? [];
  const allowanceMs = Math.round(limitMs * allowance.multiplier + allowance.addedMs + (schedule?.addedMs ?? 0));
  const timeUp = Math.min(
    advance(startedAt, allowanceMs, pauses, now),
    schedule ? closingTime(schedule, allowance, now) : Infinity,
  );
  const deadline = Math.min(timeUp, finishedAt ?? Infinity);
  const pause = now < deadline ? pauseAt(schedule, now) : undefined;
  return {
    phase: now >= deadline ? 'over' : pause ? 'paused' : 'running',
    deadline,
    remainingMs: Math.max(0, deadline - now),
    allowanceMs,
    usedShare: Math.min(1, unpausedMs(startedAt, Math.min(now, deadline), pauses) / allowanceMs),
    accepting: now <= (pause?.from ?? timeUp) + GRACE_MS && now < (finishedAt ?? Infinity),
  };
}
