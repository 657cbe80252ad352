import type { ReactNode } from 'react';
import { Field } from '@/app/_ui/field';
import { ActionForm } from './actions';

/** For one entrant, or without one for everybody. */
export function AddTime({ entrantId, onDone }: { entrantId?: string; onDone?: () => void }): ReactNode {
  return (
    <ActionForm
      order={(field) => ['tournament:add-time', { minutes: Number(field('minutes')), entrantId }]}
      button="Add time"
      done="The time is added."
      onDone={onDone}
    >
      <Field
        label="Minutes"
        name="minutes"
        type="number"
        min={0.05}
        step="any"
        defaultValue={5}
        required
        data-autofocus={entrantId ? undefined : true}
        className="w-24"
      />
    </ActionForm>
  );
}
