import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { computeOpenBoards, openBoards } from '@/server/boards/open-boards';
import { parseLab } from '@/server/labs/read';
import { addVersion } from '@/server/labs/store';
import { startArena, type Player, type TestArena } from '../support/arena';
import { lineLab, off } from '../support/labs';

let t: TestArena;
beforeAll(async () => void (t = await startArena()));
afterAll(() => t.stop());

async function play(player: Player, lab: string, by: number, finish = false) {
  const runId = (await player.start(lab)).id;
  await player.score(runId, off(by));
  if (finish) await player.must('run:finish', { runId });
}

test('a spectator sees a run as provisional, then its final score, with a growing version', async () => {
  const lab = await t.addLab('watched', lineLab());
  const [spectator, player] = [await t.connect(), await t.player()];
  const { board } = await spectator.must('board:watch', { lab });
  expect(board).toMatchObject({ rows: [], rule: expect.stringContaining('who got there first') });
  await play(player, lab, -2);
  const live = await spectator.pushed('board:update', ({ rows }) => rows[0]?.provisional);
  expect(live.rows).toMatchObject([{ rank: 1, name: player.handle, score: 4, points: 10 }]);
  await player.must('run:finish', { runId: (await player.start(lab)).id });
  const final = await spectator.pushed('board:update', ({ rows }) => rows[0]?.provisional === false);
  expect(final.rows).toMatchObject([{ score: 9, points: 9.3 }]);
  expect(board.version < live.version && live.version < final.version).toBe(true);
});

test('resubmitting without improving leaves the earlier time, and a worse run leaves the best', async () => {
  const lab = await t.addLab('tied', lineLab());
  const [first, second] = [await t.player(), await t.player()];
  await play(first, lab, 1.5);
  await play(second, lab, 1.5, true);
  await play(first, lab, 1.5, true);
  await play(first, lab, 8, true);
  const { board, you } = await second.must('board:watch', { lab });
  expect(board.rows).toMatchObject([
    { name: first.handle, rank: 1, score: 0.25 },
    { name: second.handle, rank: 2 },
  ]);
  expect(you).toMatchObject({ rowId: second.id, gap: { points: 0, score: 0 } });
  expect((await first.must('lab:list')).labs.find(({ slug }: any) => slug === lab).best).toEqual({
    score: 0.25,
    points: 10,
    gold: true,
  });
});

test('your row and its neighbours follow you below the leading rows', async () => {
  const lab = await t.addLab('crowded', lineLab());
  const last = await t.player();
  await last.must('board:watch', { lab });
  await play(last, lab, 9);
  for (let count = 0; count < 22; count++) await play(await t.player(), lab, 1 + count / 10);
  const you = await last.pushed('board:you', ({ rows }) => rows.at(-1)?.rank === 23);
  expect(you.rows.map(({ rank }: any) => rank)).toEqual([22, 23]);
  expect((await last.must('board:watch', { lab })).board).toMatchObject({ entrants: 23, rows: { length: 20 } });
});

test('a new lesson keeps a board; new marks start it afresh, and the old points stay on the overall one', async () => {
  const lab = await t.addLab('revised', lineLab());
  const player = await t.player();
  await play(player, lab, 1, true);
  async function boardsAfter(change: object) {
    const [{ id }] = await t.sql`select id from labs where slug = ${lab}`;
    await t.arena.db.transaction((tx) =>
      addVersion(tx, id, (parseLab({ ...lineLab(), ...change }) as any).lab, t.arena.now()),
    );
    await player.must('lab:get', { lab });
    return [(await player.must('board:watch', { lab })).you.rowId, (await player.must('board:watch', {})).you.rowId];
  }
  expect(await boardsAfter({ 'lesson.md': 'Reworded.' })).toEqual([player.id, player.id]);
  expect(await boardsAfter({ 'lab.yaml': lineLab()['lab.yaml'].replace('target: 4', 'target: 3') })).toEqual([
    null,
    player.id,
  ]);
});

test('boards that were moved one player at a time equal boards computed from scratch', async () => {
  const labs = [await t.addLab('one', lineLab()), await t.addLab('two', lineLab())];
  const players = await Promise.all([1, 2, 3, 4, 5].map(() => t.player()));
  const moves = fc.sample(fc.tuple(fc.nat(4), fc.nat(1), fc.integer({ min: -3, max: 6 }), fc.boolean()), 60);
  await openBoards(t.arena);
  await Promise.all(
    players.map(async (player, index) => {
      for (const [, lab, by, finish] of moves.filter(([who]) => who === index))
        await play(player, labs[lab], by, finish).then(() => openBoards(t.arena));
    }),
  );
  expect((await openBoards(t.arena)).boards).toEqual((await computeOpenBoards(t.arena)).boards);
});
