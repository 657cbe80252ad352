import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckpointSummary } from '@/server/checkpoints/completion';
import { Badge } from '../_ui/badge';
import { count } from '../_ui/format';
import { isCompleted, Standing } from '../checkpoints/standing';
import { Stop } from './stop';

export function CheckpointRow({ checkpoint }: { checkpoint: CheckpointSummary }): ReactNode {
  const { id, title, summary, bundled, checks, attempts } = checkpoint;
  const shown = attempts.find(({ completedAt }) => completedAt !== null) ?? attempts.at(-1);
  return (
    <Stop
      href={`/checkpoints/${id}`}
      title={title}
      summary={summary}
      badge={<Badge tone="accent">{bundled ? 'Checkpoint' : "Your class's checkpoint"}</Badge>}
      marker={<Flag className="size-4 text-accent" />}
      done={isCompleted(checkpoint) && 'Done'}
    >
      <div className="flex items-center gap-x-4 text-xs text-muted tabular-nums sm:text-sm">
        <span>{count(checks, 'check')}, no clock</span>
        <span className="lg:w-34 lg:text-right">
          {shown ? <Standing of={shown} /> : <span className="max-lg:hidden">Not started</span>}
        </span>
      </div>
    </Stop>
  );
}
