import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PasswordLink } from '@/app/_account/password-link';
import { useCommand } from '@/app/_live/hooks';
import { Button } from '@/app/_ui/button';
import { Field, SelectField } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import { Notice } from '@/app/_ui/notice';
import type { Person } from '@/server/classes/classes';
import { CLASS_ROLES, type ClassRole } from '@/server/rules/roles';
import { ROLE_NAMES } from '../../role-names';

interface ManagePersonProps {
  classId: string;
  current: Person;
  isInstructor: boolean;
  refresh: () => Promise<void>;
  onDone: () => void;
  onRemove: () => void;
}

export function ManagePerson({
  classId,
  current,
  isInstructor,
  refresh,
  onDone,
  onRemove,
}: ManagePersonProps): ReactNode {
  // Only what differs from the form as it opened is sent, so that a colleague's change meanwhile isn't undone.
  const [person] = useState(current);
  const [path, setPath] = useState<string>();
  const [rename, stretch] = [useCommand('member:rename'), useCommand('member:multiplier')];
  const [setRole, reset] = [useCommand('member:set-role'), useCommand('member:reset')];
  const busy = rename.busy || stretch.busy || setRole.busy;
  const who = { classId, userId: person.userId };
  const isStudent = person.role === 'student';

  async function save(field: (name: string) => string): Promise<void> {
    const changed = (key: keyof Person): string | undefined =>
      field(key) === String(person[key]) ? undefined : field(key);
    const [handle, name] = [changed('handle'), changed('name')];
    const [multiplier, role] = [changed('multiplier'), changed('role') as ClassRole | undefined];
    const saved =
      ((handle ?? name) === undefined || (await rename.run({ ...who, handle, name }))) &&
      (!multiplier || (await stretch.run({ ...who, multiplier: Number(multiplier) }))) &&
      (!role || (await setRole.run({ classId, handle: handle ?? current.handle, role })));
    await refresh();
    if (saved) onDone();
  }

  if (path) return <PasswordLink handle={current.handle} path={path} />;
  return (
    <div className="space-y-5">
      <Form busy={busy} onSend={save} className="space-y-4">
        <Field
          label="Handle"
          name="handle"
          defaultValue={person.handle}
          hint={isStudent && 'They sign in with it, so tell them if you change it.'}
          readOnly={!isStudent}
          maxLength={32}
          required
        />
        <Field label="Full name" name="name" defaultValue={person.name} maxLength={80} />
        {isInstructor && (
          <div className="grid grid-cols-2 gap-4">
            <SelectField label="Role" name="role" defaultValue={person.role}>
              {CLASS_ROLES.map((role) => (
                <option key={role} value={role}>
                  {ROLE_NAMES[role]}
                </option>
              ))}
            </SelectField>
            {isStudent && (
              <Field
                label="Time multiplier"
                name="multiplier"
                {...{ type: 'number', min: 1, max: 5, step: 'any', required: true }}
                defaultValue={person.multiplier}
                hint="1.5 turns 20 minutes into 30."
              />
            )}
          </div>
        )}
        <Notice tone="bad">{rename.error ?? stretch.error ?? setRole.error}</Notice>
        <Button type="submit" variant="primary" busy={busy}>
          Save
        </Button>
      </Form>
      <div className="space-y-2 border-t pt-5">
        <div className="flex flex-wrap justify-between gap-2">
          {isStudent && (
            <Button busy={reset.busy} onClick={async () => setPath((await reset.run(who))?.path)}>
              <KeyRound /> Make a password link
            </Button>
          )}
          <Button variant="danger" onClick={onRemove}>
            Remove from class
          </Button>
        </div>
        <p className="text-xs text-muted">Removing keeps their work, and can be undone.</p>
        <Notice tone="bad">{reset.error}</Notice>
      </div>
    </div>
  );
}
