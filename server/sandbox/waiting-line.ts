import type { Job } from './types';

const PRIORITIES: readonly Job['priority'][] = ['score', 'try', 'background'];

interface Waiting {
  priority: Job['priority'];
  /** Rises with each submission, so that a task keeps its age when it changes lanes. */
  ticket: number;
}

export interface WaitingLine<T> {
  size(): number;
  add(item: T): void;
  /** From the highest priority that is waiting. */
  take(end: 'oldest' | 'newest'): T | undefined;
}

export function createWaitingLine<T extends Waiting>(): WaitingLine<T> {
  const lines: Record<Job['priority'], T[]> = { score: [], try: [], background: [] };
  return {
    size: () => lines.score.length + lines.try.length + lines.background.length,
    add(item) {
      const line = lines[item.priority];
      line.splice(line.findLastIndex(({ ticket }) => ticket < item.ticket) + 1, 0, item);
    },
    take(end) {
      const line = PRIORITIES.map((priority) => lines[priority]).find((items) => items.length > 0);
      return end === 'oldest' ? line?.shift() : line?.pop();
    },
  };
}
