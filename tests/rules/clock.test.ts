import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  clock,
  closingTime,
  GRACE_MS,
  STANDARD,
  unpausedMs,
  type Pause,
  type Schedule,
  type Timing,
} from '@/server/rules/clock';
import { timesOf } from '@/server/rules/phases';

const MINUTE = 60_000;
const solo: Timing = { startedAt: 0, limitMs: 10 * MINUTE, finishedAt: null, allowance: STANDARD, schedule: null };
const race: Schedule = {
  opensAt: 0,
  closesAt: 10 * MINUTE,
  playMs: 10 * MINUTE,
  addedMs: 0,
  pauses: [],
  endedAt: null,
};

test.each([
  [10 * MINUTE - 1, 'running', true],
  [10 * MINUTE, 'over', true],
  [10 * MINUTE + GRACE_MS, 'over', true],
  [10 * MINUTE + GRACE_MS + 1, 'over', false],
])('at %i ms a ten-minute run is %s, and accepting is %s', (now, phase, accepting) => {
  expect(clock(solo, now)).toMatchObject({ phase, accepting });
});

test('finishing early has no grace, and a pause has', () => {
  expect(clock({ ...solo, finishedAt: MINUTE }, MINUTE)).toMatchObject({
    phase: 'over',
    accepting: false,
    usedShare: 0.1,
  });
  const paused = { ...solo, schedule: { ...race, pauses: [{ from: MINUTE, to: null }] } };
  expect([GRACE_MS, GRACE_MS + 1].map((late) => clock(paused, MINUTE + late).accepting)).toEqual([true, false]);
});

const span = fc.integer({ min: 1, max: 8 * MINUTE });
const pauses = fc.array(fc.tuple(span, span), { maxLength: 4 }).map((gaps) => {
  let at = 0;
  return gaps.map(([runs, lasts]): Pause => ({ from: (at += runs), to: (at += lasts) }));
});
const allowance = fc.record({ multiplier: fc.constantFrom(1, 1.25, 1.5, 2), addedMs: fc.nat(5 * MINUTE) });
const schedule = fc
  .record({ pauses, closesAt: fc.integer({ min: MINUTE, max: 40 * MINUTE }), addedMs: fc.nat(MINUTE) })
  .map((drawn) => ({ ...race, ...drawn }));
const timing = fc
  .record({ startedAt: fc.nat(MINUTE - 1), allowance, schedule })
  .map((drawn) => ({ ...solo, ...drawn }));
const moment = fc.integer({ min: MINUTE, max: 90 * MINUTE });

test('unless the close comes first, an entrant gets exactly their allowance of unpaused time', () => {
  fc.assert(
    fc.property(timing, moment, (run, now) => {
      const { deadline, allowanceMs } = clock(run, now);
      const playedMs = unpausedMs(run.startedAt, deadline, run.schedule.pauses);
      if (deadline < closingTime(run.schedule, run.allowance, now)) expect(playedMs).toBe(allowanceMs);
      else expect(playedMs).toBeLessThanOrEqual(allowanceMs);
    }),
  );
});

test('the share used never falls, and a run that is over stays over', () => {
  fc.assert(
    fc.property(timing, moment, span, (run, now, later) => {
      const [before, after] = [clock(run, now), clock(run, now + later)];
      expect(after.usedShare).toBeGreaterThanOrEqual(before.usedShare);
      expect(after.usedShare).toBeLessThanOrEqual(1);
      if (before.phase === 'over') expect(after).toMatchObject({ phase: 'over', deadline: before.deadline });
    }),
  );
});

test('during a pause the time left holds still, and resuming continues from it', () => {
  fc.assert(
    fc.property(timing, span, span, (run, after, lasts) => {
      const from = Math.max(run.schedule.pauses.at(-1)?.to ?? 0, run.startedAt) + after;
      const left = (to: number | null, now: number) =>
        clock({ ...run, schedule: { ...run.schedule, pauses: [...run.schedule.pauses, { from, to }] } }, now)
          .remainingMs;
      expect([left(null, from + lasts), left(from + lasts, from + lasts)]).toEqual([
        clock(run, from).remainingMs,
        clock(run, from).remainingMs,
      ]);
    }),
  );
});

test('more time never brings a deadline forward', () => {
  fc.assert(
    fc.property(timing, moment, (run, now) => {
      expect(clock(run, now).deadline).toBeGreaterThanOrEqual(clock({ ...run, allowance: STANDARD }, now).deadline);
    }),
  );
});

test('the public board is frozen by the standard end, and stays frozen at the same moment', () => {
  fc.assert(
    fc.property(schedule, fc.nat(5 * MINUTE), moment, span, (drawn, freezeMs, now, later) => {
      const programme = { ...drawn, freezeMs, heldFreezeAt: null, revealStep: null, publishedAt: null };
      const { phase, frozenAt, endsAt } = timesOf(programme, now);
      expect(frozenAt ?? (phase === 'ended' ? Infinity : 0)).toBeLessThanOrEqual(endsAt!);
      if (frozenAt !== null) expect(timesOf(programme, now + later).frozenAt).toBe(frozenAt);
    }),
  );
});
