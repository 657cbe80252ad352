import { useState, type ReactNode } from 'react';
import { useCommand } from '@/app/_live/hooks';
import { Button } from '@/app/_ui/button';
import { CopyField } from '@/app/_ui/copy-field';
import { ConfirmDialog } from '@/app/_ui/dialog';
import { count } from '@/app/_ui/format';
import { JoinAddress, JoinCode, JoinQr, LoopbackNotice } from '@/app/_ui/join-code';
import { Notice } from '@/app/_ui/notice';
import { useOrigin } from '@/app/_ui/origin';
import { Switch } from '@/app/_ui/switch';
import type { ClassView } from '@/server/classes/classes';

interface JoinPanelProps {
  classId: string;
  staff: NonNullable<ClassView['staff']>;
  refresh: () => Promise<void>;
}

export function JoinPanel({ classId, staff: { joinCode, joining, people }, refresh }: JoinPanelProps): ReactNode {
  const origin = useOrigin();
  const update = useCommand('class:update');
  const [replacing, setReplacing] = useState(false);
  const students = people.filter(({ role, removed }) => role === 'student' && !removed).length;

  async function change(values: { joining?: boolean; newCode?: boolean }): Promise<void> {
    await update.run({ classId, ...values });
    await refresh();
    setReplacing(false);
  }

  return (
    <section className="space-y-4 card p-5">
      <div className="flex items-baseline justify-between">
        <h2 className="text-lg">Join code</h2>
        <p className="text-sm text-muted tabular-nums">{count(students, 'student')}</p>
      </div>
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <JoinCode code={joinCode} className={`text-2xl ${joining ? '' : 'text-muted line-through'}`} />
          <p className="text-sm text-muted">
            {joining ? (
              <>
                at <JoinAddress />
              </>
            ) : (
              'Joining is closed'
            )}
          </p>
        </div>
        <JoinQr code={joinCode} className={`w-32 ${joining ? '' : 'opacity-25'}`} />
      </div>
      <CopyField label="Join link" value={`${origin}/join/${joinCode}`} />
      <LoopbackNotice />
      <div className="space-y-3 border-t pt-4">
        <Switch
          label="Open to new students"
          hint="Close it once everyone is in. Members can still sign in."
          on={joining}
          onChange={(on) => change({ joining: on })}
        />
        <Button size="sm" onClick={() => setReplacing(true)}>
          Replace the code
        </Button>
        <Notice tone="bad">{update.error}</Notice>
      </div>
      <ConfirmDialog
        open={replacing}
        onClose={() => setReplacing(false)}
        title="Replace the join code?"
        confirm="Replace it"
        busy={update.busy}
        onConfirm={() => change({ newCode: true })}
      >
        <p>The present code, link and QR code stop working. Everyone who has joined stays in the class.</p>
      </ConfirmDialog>
    </section>
  );
}
