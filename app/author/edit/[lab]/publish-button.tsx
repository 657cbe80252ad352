import { useState, type ReactNode } from 'react';
import type { OwnLab } from '@/server/authoring/view';
import { useCommand } from '../../../_live/hooks';
import { Button } from '../../../_ui/button';
import { ConfirmDialog } from '../../../_ui/dialog';
import { CheckField } from '../../../_ui/field';
import { Notice } from '../../../_ui/notice';
import { Leaks } from './check-panel';

export interface TaughtClass {
  id: string;
  name: string;
}

export function PublishButton(props: {
  lab: OwnLab;
  classes: TaughtClass[];
  isReady: boolean;
  onPublished: (lab: OwnLab) => void;
}): ReactNode {
  const { lab, classes, isReady, onPublished } = props;
  const publish = useCommand('author:publish');
  const [isOpen, setOpen] = useState(false);
  const [audience, setAudience] = useState(
    lab.classId ?? (lab.visibility === 'open' ? 'open' : (classes[0]?.id ?? 'open')),
  );
  const isPrivate = lab.visibility === 'private';
  const audiences = [
    ...classes.map(({ id, name }) => ({ value: id, label: name, hint: 'Its members can practise the lab.' })),
    { value: 'open', label: 'The open arena', hint: 'Everyone can practise it, and visitors can read it.' },
    ...(isPrivate ? [] : [{ value: 'private', label: 'Only me', hint: 'Results are kept.' }]),
  ];

  async function confirm(): Promise<void> {
    const to =
      audience === 'open' || audience === 'private'
        ? ({ visibility: audience } as const)
        : ({ visibility: 'class', classId: audience } as const);
    const published = await publish.run({ lab: lab.slug, ...to });
    if (!published) return;
    setOpen(false);
    if (audience === 'private') setAudience(classes[0]?.id ?? 'open');
    onPublished(published.lab);
  }

  return (
    <>
      <Button disabled={isPrivate && !isReady} onClick={() => setOpen(true)}>
        {isPrivate ? 'Publish…' : 'Change audience…'}
      </Button>
      <ConfirmDialog
        open={isOpen}
        onClose={() => setOpen(false)}
        title="Who can play it?"
        confirm={audience === 'private' ? 'Make private' : 'Publish'}
        busy={publish.busy}
        onConfirm={confirm}
      >
        {audiences.map(({ value, ...words }) => (
          <CheckField
            key={value}
            type="radio"
            name="audience"
            {...words}
            checked={value === audience}
            onChange={() => setAudience(value)}
          />
        ))}
        {audience !== 'private' && (
          <>
            <Notice>
              Players can read the reference and the walkthrough. For a graded tournament, keep the lab private.
            </Notice>
            <Leaks lab={lab} />
          </>
        )}
        <Notice tone="bad">{publish.error}</Notice>
      </ConfirmDialog>
    </>
  );
}
