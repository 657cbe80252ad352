import { UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCommand } from '@/app/_live/hooks';
import { Button } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import { CheckField, Field } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import { Notice } from '@/app/_ui/notice';
import type { ClassRole } from '@/server/rules/roles';

export function AddStaff({ classId, onAdded }: { classId: string; onAdded: () => Promise<void> }): ReactNode {
  const [open, setOpen] = useState(false);
  const add = useCommand('member:set-role');
  async function send(field: (name: string) => string): Promise<void> {
    if (!(await add.run({ classId, handle: field('handle'), role: field('role') as ClassRole }))) return;
    await onAdded();
    setOpen(false);
  }
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <UserPlus /> Add staff
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Add to the staff">
        <Form busy={add.busy} onSend={send} className="space-y-4">
          <Field
            label="Their handle"
            name="handle"
            hint="They need an account of their own first."
            autoCapitalize="none"
            autoComplete="off"
            maxLength={32}
            required
            data-autofocus
          />
          <CheckField
            type="radio"
            name="role"
            value="assistant"
            defaultChecked
            label="Assistant"
            hint="Sees the console and students' code, pauses, adds time, answers questions and resets passwords. Sees no final score before it is published."
          />
          <CheckField
            type="radio"
            name="role"
            value="instructor"
            label="Instructor"
            hint="Can do everything that you can in this class."
          />
          <Notice tone="bad">{add.error}</Notice>
          <Button type="submit" variant="primary" busy={add.busy}>
            Add
          </Button>
        </Form>
      </Dialog>
    </>
  );
}
