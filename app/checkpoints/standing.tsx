import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckpointSummary, Completion } from '@/server/checkpoints/completion';
import { Badge } from '../_ui/badge';

export const WHO_READS =
  'The staff of your classes can read your answers and what you write. Only completion is counted, so a wrong answer costs nothing.';

export function isCompleted({ attempts }: CheckpointSummary): boolean {
  return attempts.some(({ completedAt }) => completedAt !== null);
}

export function Standing({
  of: { completedAt, checksDone, checksNeeded },
}: {
  of: Omit<Completion, 'path'>;
}): ReactNode {
  return completedAt === null ? (
    <Badge tone="accent">
      {checksDone} of {checksNeeded} checks
    </Badge>
  ) : (
    <Badge tone="good">
      <Check /> Completed
    </Badge>
  );
}
