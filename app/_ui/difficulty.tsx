import type { ReactNode } from 'react';
import type { LabSpec } from '@/server/labs/types';

export const DIFFICULTY_NAMES: Record<LabSpec['difficulty'], string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export function Difficulty({ level }: { level: LabSpec['difficulty'] }): ReactNode {
  const filled = Object.keys(DIFFICULTY_NAMES).indexOf(level);
  return (
    <span className="inline-flex items-center gap-1.5">
      <span aria-hidden className="flex items-end gap-0.5">
        {['h-1.5', 'h-2', 'h-2.5'].map((height, bar) => (
          <span key={bar} className={`w-0.75 rounded-xs ${height} ${bar <= filled ? 'bg-current' : 'bg-edge/40'}`} />
        ))}
      </span>
      {DIFFICULTY_NAMES[level]}
    </span>
  );
}
