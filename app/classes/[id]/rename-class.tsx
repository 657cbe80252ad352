'use client';

import { Pencil } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useCommand } from '@/app/_live/hooks';
import { Button } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import { Field } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import { Notice } from '@/app/_ui/notice';

export function RenameClass({ classId, name }: { classId: string; name: string }): ReactNode {
  const router = useRouter();
  const [open, setOpen] = useState(false);
  const update = useCommand('class:update');
  async function rename(to: string): Promise<void> {
    if (!(await update.run({ classId, name: to }))) return;
    setOpen(false);
    router.refresh();
  }
  return (
    <>
      <Button variant="ghost" size="sm" onClick={() => setOpen(true)}>
        <Pencil /> Rename class
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Rename the class">
        <Form busy={update.busy} onSend={(field) => rename(field('name'))} className="space-y-4">
          <Field label="Class name" name="name" defaultValue={name} maxLength={80} required data-autofocus />
          <Notice tone="bad">{update.error}</Notice>
          <Button type="submit" variant="primary" busy={update.busy}>
            Save
          </Button>
        </Form>
      </Dialog>
    </>
  );
}
