import { useState, type ReactNode } from 'react';
import { useCommand } from '@/app/_live/hooks';
import { Button } from '@/app/_ui/button';
import { ConfirmDialog } from '@/app/_ui/dialog';
import { formatScore } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import type { RunView } from '@/server/protocol/runs';
import { useLab } from '../lab-context';

export function FinishButton({ run }: { run: RunView }): ReactNode {
  const { submissions, refresh } = useLab();
  const [asking, setAsking] = useState(false);
  const finish = useCommand('run:finish');
  const counting = submissions.find(({ id }) => id === run.countingId);

  async function confirm(): Promise<void> {
    await finish.run({ runId: run.id });
    await refresh();
  }

  return (
    <>
      <Button onClick={() => setAsking(true)}>Finish</Button>
      <ConfirmDialog
        open={asking}
        onClose={() => setAsking(false)}
        title="Finish this run?"
        confirm="Finish run"
        busy={finish.busy}
        onConfirm={confirm}
      >
        {counting ? (
          <p>
            Submission {counting.number} counts, with a live score of {formatScore(counting.score)}.
          </p>
        ) : (
          <Notice tone="gold">Nothing has been scored yet, so this run would earn no points.</Notice>
        )}
        <p className="text-sm text-muted">
          The clock stops for good{run.tournament && ', and a tournament gives you one run of each lab'}. Code that you
          haven't scored is not submitted.
        </p>
        <Notice tone="bad">{finish.error}</Notice>
      </ConfirmDialog>
    </>
  );
}
