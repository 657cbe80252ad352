import { useState } from 'react';
import type { Board, WhichBoard, YourPlace } from '@/server/protocol/boards';
import { usePush, useWatch } from './hooks';

export interface BoardState {
  board: Board | null;
  you: YourPlace | null;
  error: string | null;
}

/** Follows one board. Give the component a `key` if `which` can change. */
export function useBoard(which: WhichBoard, initial?: Omit<BoardState, 'error'>): BoardState {
  const [board, setBoard] = useState(initial?.board ?? null);
  const [you, setYou] = useState(initial?.you ?? null);
  const [error, setError] = useState<string | null>(null);
  const [lab, tournament] = [which.lab ?? null, which.tournament ?? null];
  const isThis = (other: WhichBoard): boolean => other.lab === lab && other.tournament === tournament;
  const show = (next: Board): void => setBoard((shown) => (shown && shown.version > next.version ? shown : next));

  useWatch('board:watch', 'board:unwatch', { lab, tournament }, (answer) => {
    setError(answer.ok ? null : answer.message);
    if (!answer.ok) return;
    show(answer.board);
    setYou(answer.you);
  });
  usePush('board:update', (next) => isThis(next) && show(next));
  usePush('board:you', (next) => isThis(next) && setYou(next));
  return { board, you, error };
}
