'use client';

import type { ReactNode } from 'react';
import type { WhichBoard } from '@/server/protocol/boards';
import { Badge } from '../_ui/badge';
import { BoardTable } from '../_ui/board-table';
import { EmptyState, Loading } from '../_ui/empty-state';
import { count } from '../_ui/format';
import { Notice } from '../_ui/notice';
import { useConnection } from './hooks';
import { useBoard, type BoardState } from './use-board';

interface LiveBoardProps {
  which: WhichBoard;
  initial?: Omit<BoardState, 'error'>;
  /** Offered while nobody is on the board. */
  emptyAction?: ReactNode;
}

export function LiveBoard({ which, initial, emptyAction }: LiveBoardProps): ReactNode {
  const { board, you, error } = useBoard(which, initial);
  const connection = useConnection();
  if (!board) return error ? <Notice tone="bad">{error}</Notice> : <Loading>Loading the board…</Loading>;
  const isFinal = board.tournament !== null && board.rows.length > 0 && !board.rows.some((row) => row.provisional);
  return (
    <div className="space-y-3">
      <div className="flex h-5 items-center justify-between text-sm text-muted tabular-nums">
        {count(board.entrants, 'entrant')}
        {connection === 'offline' && <Badge tone="gold">Offline: reconnecting</Badge>}
        {connection === 'online' && error && <Badge tone="gold">Not updating</Badge>}
        {connection === 'online' && !error && !isFinal && <Badge tone="good">Live</Badge>}
      </div>
      {board.rows.length > 0 ? (
        <BoardTable board={board} you={you} />
      ) : (
        <EmptyState title="First place is open" action={emptyAction}>
          Scores appear here the moment that they are judged.
        </EmptyState>
      )}
      <p className="text-xs text-muted">{board.rule}</p>
    </div>
  );
}
