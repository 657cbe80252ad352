import type { LabSummary } from '@/server/runs/lab-list';

export function isPassed({ best, points }: LabSummary): boolean {
  return best?.points === points;
}
