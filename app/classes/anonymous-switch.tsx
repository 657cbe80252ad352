import type { ReactNode } from 'react';
import { useCommand } from '../_live/hooks';
import { Notice } from '../_ui/notice';
import { Switch } from '../_ui/switch';

export function AnonymousSwitch(props: {
  classId: string;
  anonymous: boolean;
  onChanged: () => Promise<void>;
}): ReactNode {
  const save = useCommand('member:anonymous');
  return (
    <div className="space-y-2">
      <Switch
        label="Play anonymously"
        hint="Hides your handle on this class's boards and on the projector. The staff still see it."
        on={props.anonymous}
        onChange={(anonymous) => save.run({ classId: props.classId, anonymous }).then(props.onChanged)}
      />
      <Notice tone="bad">{save.error}</Notice>
    </div>
  );
}
