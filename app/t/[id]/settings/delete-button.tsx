'use client';

import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCommandThenGo } from '@/app/_live/use-command-then-go';
import { Button } from '@/app/_ui/button';
import { ConfirmDialog } from '@/app/_ui/dialog';
import { Notice } from '@/app/_ui/notice';

export function DeleteButton({
  tournament,
  classId,
  title,
}: {
  tournament: string;
  classId: string;
  title: string;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const remove = useCommandThenGo('tournament:delete', () => `/classes/${classId}`);
  return (
    <>
      <Button variant="danger" onClick={() => setOpen(true)}>
        <Trash2 /> Delete
      </Button>
      <ConfirmDialog
        open={open}
        onClose={() => setOpen(false)}
        title={`Delete "${title}"?`}
        confirm="Delete tournament"
        danger
        busy={remove.busy}
        onConfirm={() => remove.run({ tournament })}
      >
        <p>
          Its teams, messages and drafts go with it, for good. A tournament to which a student has submitted is never
          deleted.
        </p>
        <Notice tone="bad">{remove.error}</Notice>
      </ConfirmDialog>
    </>
  );
}
