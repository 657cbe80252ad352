import type { Job } from './types';

const PRIORITIES: readonly Job['priority'][] = ['score', 'try', 'background'];

export interface WaitingLine<T> {
  size(): number;
  add(item: T, priority: Job['priority']): void;
  /** `newest` takes from the back of the line, still within the highest priority that is waiting. */
  take(end: 'oldest' | 'newest'): T | undefined;
}

export function createWaitingLine<T>(): WaitingLine<T> {
  const lines: Record<Job['priority'], T[]> = { score: [], try: [], background: [] };
  return {
    size: () => lines.score.length + lines.try.length + lines.background.length,
    add: (item, priority) => void lines[priority].push(item),
    take(end) {
      const line = PRIORITIES.map((priority) => lines[priority]).find((items) => items.length > 0);
      return end === 'oldest' ? line?.shift() : line?.pop();
    },
  };
}
