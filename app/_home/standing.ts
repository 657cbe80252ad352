import type { CheckpointSummary } from '@/server/checkpoints/completion';
import type { LabSummary } from '@/server/runs/lab-list';

export function isPassed({ best, points }: LabSummary): boolean {
  return best?.points === points;
}

export type PathStop = { lab: LabSummary; step: number } | { checkpoint: CheckpointSummary };

/** Labs and checkpoints in the order to take them. A checkpoint that names no lab on this path comes at its end. */
export function pathOf(labs: LabSummary[], checkpoints: CheckpointSummary[]): PathStop[] {
  const after = (lab?: LabSummary): PathStop[] =>
    checkpoints
      .filter((one) => labs.find(({ slug }) => slug === one.after) === lab)
      .map((checkpoint) => ({ checkpoint }));
  return [...labs.flatMap((lab, index) => [{ lab, step: index + 1 }, ...after(lab)]), ...after()];
}
