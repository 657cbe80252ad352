import type { Arena } from '../arena';
import type { Caller } from '../command';
import type { Board, WhichBoard, YourPlace } from '../protocol/boards';
import { ok, refuse, type Answer } from '../rules/refusal';
import { rankingRule } from '../rules/standings';
import { neighbourhood, rowsOf, type Entry, type Table } from '../rules/table';
import { liveState, NO_TOURNAMENT } from '../tournaments/state';
import { publicTable } from '../tournaments/tables';
import { openBoards } from './open-boards';

type Source = () => Promise<Answer<{ table: Table; entryOf(userId: string): Entry | undefined }>>;

function openSource(arena: Arena, slug: string | null): Source {
  return async () => {
    const board = (await openBoards(arena)).boards.get(slug);
    if (!board) return refuse('not-found', `The open arena has no board for "${slug}".`);
    return ok({ table: board, entryOf: (userId: string) => board.byUser.get(userId) });
  };
}

function tournamentSource(arena: Arena, tournamentId: string, slug: string | null): Source {
  return async () => {
    const state = await liveState(arena, tournamentId);
    if (!state) return NO_TOURNAMENT;
    if (slug !== null && !state.labs.some(({ lab }) => lab.slug === slug))
      return refuse('not-found', `This tournament has no lab "${slug}".`);
    const table = publicTable(state, arena.now(), slug);
    const entryOf = (userId: string): Entry | undefined => {
      const entrantId = state.entrantOf.get(userId)?.id;
      return table.entries.find(({ id }) => id === entrantId);
    };
    return ok({ table, entryOf });
  };
}

function boardKey({ lab, tournament }: WhichBoard): string {
  return JSON.stringify(['board', tournament ?? null, lab ?? null]);
}

export async function watchBoard(
  arena: Arena,
  caller: Caller,
  input: WhichBoard,
): Promise<Answer<{ board: Board; you: YourPlace | null }>> {
  const which = { lab: input.lab ?? null, tournament: input.tournament ?? null };
  const source = which.tournament ? tournamentSource(arena, which.tournament, which.lab) : openSource(arena, which.lab);
  const feed = { tournamentId: which.tournament };

  const board = await caller.follow({
    ...feed,
    key: boardKey(which),
    event: 'board:update',
    gapMs: 30,
    async load() {
      const found = await source();
      if (!found.ok) return found;
      const { table } = found;
      const rule = rankingRule(table.tieBreak, which.tournament ? 'share' : 'first');
      return ok({
        view: { ...which, metric: table.tieBreak, rule, entrants: table.entries.length, rows: rowsOf(table) },
      });
    },
  });
  if (!board.ok) return board;
  const { account } = caller;
  if (!account) return ok({ board: board.view, you: null });

  const you = await caller.follow({
    ...feed,
    key: boardKey(which) + account.id,
    event: 'board:you',
    gapMs: 500,
    async load() {
      const found = await source();
      return found.ok ? ok({ view: { ...which, ...neighbourhood(found.table, found.entryOf(account.id)) } }) : found;
    },
  });
  return you.ok ? ok({ board: board.view, you: you.view }) : you;
}

export async function unwatchBoard(_arena: Arena, caller: Caller, which: WhichBoard): Promise<Answer> {
  caller.unfollow(boardKey(which));
  caller.unfollow(boardKey(which) + caller.account?.id);
  return ok();
}
