import type { CheckpointSummary } from '@/server/checkpoints/completion';
import type { LabSummary } from '@/server/runs/lab-list';
import { isCompleted } from '../checkpoints/standing';
import { isPassed, pathOf } from './standing';

export interface Suggestion {
  eyebrow: string;
  title: string;
  summary: string;
  href: string;
  action: string;
}

const ALL_DONE: Suggestion = {
  eyebrow: 'All done',
  title: 'You have met every target',
  summary: 'Golds break ties on the overall board.',
  href: '/leaderboard',
  action: 'See the board',
};

function labSuggestion({ slug, title, summary, running }: LabSummary): Suggestion {
  const [eyebrow, action] = running ? ['Your clock is running', 'Back to your run'] : ['Up next', 'Open this lab'];
  return { eyebrow, title, summary, href: `/labs/${slug}`, action };
}

/** A running clock, or else the first stop on the path that isn't done. */
export function upNext(labs: LabSummary[], checkpoints: CheckpointSummary[]): Suggestion {
  const running = labs.find((lab) => lab.running);
  if (running) return labSuggestion(running);
  const stop = pathOf(labs, checkpoints).find(
    (one) => !('lab' in one ? isPassed(one.lab) : isCompleted(one.checkpoint)),
  );
  if (!stop) return ALL_DONE;
  if ('lab' in stop) return labSuggestion(stop.lab);
  const { id, title, summary } = stop.checkpoint;
  return { eyebrow: 'Up next', title, summary, href: `/checkpoints/${id}`, action: 'Open this checkpoint' };
}
