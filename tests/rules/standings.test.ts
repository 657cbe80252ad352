import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asSeenAt, standings, type Contest } from '@/server/rules/contest';
import type { MetricName } from '@/server/rules/metrics';
import { resultOf, type Attempt } from '@/server/rules/results';
import { revealedTable, revealSteps } from '@/server/rules/reveal';
import { compareStandings } from '@/server/rules/standings';
import { storyOf } from '@/server/rules/story';
import { moveEntry, rowsOf, tableOf } from '@/server/rules/table';

const scale = {
  marks: { metric: 'mse' as MetricName, target: 4, gold: 1, points: 10 },
  baseline: { live: 100, final: 90 },
};

function attempt(receivedAt: number, live: number | null, final = live): Attempt {
  return {
    id: `at ${receivedAt}`,
    receivedAt,
    time: receivedAt,
    verdict: live === null ? 'error' : 'scored',
    live,
    final,
  };
}

function contestOf(sheets: Attempt[][][], labs = [{ ...scale, labId: '0' }]): Contest {
  return {
    labs,
    contestants: sheets.map((own, index) => ({
      id: `entrant ${index}`,
      name: `${index}`,
      overrides: new Map(),
      sheets: new Map(own.map((attempts, lab) => [`${lab}`, { attempts, pickedId: null }])),
    })),
  };
}

const score = fc.constantFrom(0.5, 1, 3.9, 4, 50, 100, 120);
const sheet = fc
  .uniqueArray(fc.tuple(fc.nat(30), fc.option(score), score), { maxLength: 4, selector: ([at]) => at })
  .map((drawn) => drawn.sort(([a], [b]) => a - b).map(([at, live, final]) => attempt(at, live, live && final)));
const contest = fc
  .tuple(fc.array(fc.tuple(sheet, sheet), { maxLength: 14, size: 'max' }), fc.constantFrom(['0'], ['0', '1']))
  .map(([sheets, ids]) =>
    contestOf(
      sheets,
      ids.map((labId) => ({ ...scale, labId })),
    ),
  );

test.each([
  ['mse', 20, [0, 1e-7, 9.5, 10.2]],
  ['r2', -1, [10.2, 9.5, 1e-7, 0]],
] as const)('%s scores are sorted as numbers', (metric, target, expected) => {
  const drawn = contestOf(
    [9.5, 0, 10.2, 1e-7].map((value) => [[attempt(1, value)]]),
    [{ ...scale, marks: { ...scale.marks, metric, target }, labId: '0' }],
  );
  expect(rowsOf(standings('live', drawn)).map((row) => row.score)).toEqual(expected);
});

test('among equals to four digits the latest code counts, with the earliest time', () => {
  const attempts = [attempt(1, 5), attempt(2, 2.00001, 7), attempt(3, 2.00004, 8), attempt(4, null), attempt(5, 3)];
  expect(resultOf('final', scale, { attempts, pickedId: null })).toMatchObject({
    submissionId: 'at 3',
    time: 2,
    score: 8,
  });
  expect(resultOf('live', scale, { attempts, pickedId: 'at 5' })).toMatchObject({ submissionId: 'at 5', time: 5 });
});

test('a rank is one more than the number who did better, whatever order the entrants come in', () => {
  fc.assert(
    fc.property(contest, (drawn) => {
      const table = standings('final', drawn);
      const better = table.entries.map(
        (entry) => table.entries.filter((other) => compareStandings(table.tieBreak, other, entry) < 0).length,
      );
      expect(rowsOf(table).map(({ rank }) => rank - 1)).toEqual(better);
      expect(standings('final', { ...drawn, contestants: drawn.contestants.toReversed() })).toEqual(table);
    }),
  );
});

test('submitting more never loses live points', () => {
  fc.assert(
    fc.property(sheet, fc.option(score), (attempts, live) => {
      const points = (list: Attempt[]) => resultOf('live', scale, { attempts: list, pickedId: null })?.points ?? 0;
      expect(points([...attempts, attempt(99, live)])).toBeGreaterThanOrEqual(points(attempts));
    }),
  );
});

test('moving entries one at a time gives the table that sorting gives', () => {
  fc.assert(
    fc.property(contest, (drawn) => {
      const [live, final] = [standings('live', drawn), standings('final', drawn)];
      const table = tableOf(live.tieBreak, live.entries);
      for (const next of final.entries)
        moveEntry(
          table,
          live.entries.find(({ id }) => id === next.id),
          next,
        );
      expect(table).toEqual(final);
    }),
  );
});

test('the reveal runs from the frozen board to the final one, and no step depends on a later result', () => {
  fc.assert(
    fc.property(contest, fc.nat(30), fc.nat(11), (drawn, frozenAt, step) => {
      const frozen = standings('live', asSeenAt(drawn, frozenAt));
      const steps = revealSteps(drawn, frozen);
      expect([revealedTable(drawn, frozen, []), revealedTable(drawn, frozen, steps)]).toEqual([
        frozen,
        standings('final', drawn),
      ]);
      const hidden = steps.slice(step).flat();
      const emptied = drawn.contestants.map((one) => (hidden.includes(one.id) ? { ...one, sheets: new Map() } : one));
      expect(revealedTable({ ...drawn, contestants: emptied }, frozen, steps.slice(0, step))).toEqual(
        revealedTable(drawn, frozen, steps.slice(0, step)),
      );
    }),
  );
});

test("the story ends where the board stands, and its last leader is the board's", () => {
  fc.assert(
    fc.property(contest, (drawn) => {
      const [story, table] = [storyOf(drawn), standings('live', drawn)];
      expect(table.entries.map(({ id }) => story.steps.get(id)?.at(-1)?.points)).toEqual(
        table.entries.map(({ points }) => points),
      );
      const leader = story.moments.findLast(({ kind }) => kind === 'new-leader')?.entrantId;
      expect(rowsOf(table).find(({ id }) => id === leader)?.points ?? 0).toBe(table.entries[0]?.points ?? 0);
    }),
  );
});
