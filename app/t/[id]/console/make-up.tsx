import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import { SelectField } from '@/app/_ui/field';
import { ActionForm } from './actions';
import { Asked } from './asked';
import { useConsole } from './console-context';

/** Chooses from the class and not the roster, which lacks anyone who joined after the tournament. */
export function MakeUp(): ReactNode {
  const { view } = useConsole();
  const [open, setOpen] = useState(false);
  const played = view.roster.filter(({ team, submissions }) => !team && submissions > 0);
  const submitted = new Set(played.flatMap(({ members }) => members.map(({ userId }) => userId)));
  return (
    <>
      <Button onClick={() => setOpen(true)}>Make-up run</Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Give a make-up run">
        <p className="mb-4 text-sm text-muted">
          A student who has submitted nothing gets a clock of their own, which starts when they press Start. It counts
          in the results and stays off the public board.
        </p>
        <Asked name="class:get" input={{ classId: view.classId }}>
          {({ class: { staff } }) => (
            <ActionForm
              order={(field) => ['tournament:make-up', { userId: field('student') }]}
              button="Give the run"
              onDone={() => setOpen(false)}
            >
              <SelectField label="Student" name="student" required className="flex-1">
                <option value="">Choose…</option>
                {staff?.people
                  .filter(({ userId, role, removed }) => role === 'student' && !removed && !submitted.has(userId))
                  .map(({ userId, handle, name }) => (
                    <option key={userId} value={userId}>
                      {name ? `${handle} (${name})` : handle}
                    </option>
                  ))}
              </SelectField>
            </ActionForm>
          )}
        </Asked>
      </Dialog>
    </>
  );
}
