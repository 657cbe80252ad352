'use client';

import { useState, type ReactNode } from 'react';
import type { CommandResult } from '@/server/api/commands';
import { useCatchUp, useCommand } from '../_live/hooks';
import { send } from '../_live/socket';
import { Button } from '../_ui/button';
import { Field } from '../_ui/field';
import { Form } from '../_ui/form';
import { Notice } from '../_ui/notice';

export function RosterIdField(props: { hint?: string; className?: string }): ReactNode {
  return (
    <Field
      label="Student ID, username or email"
      name="rosterId"
      maxLength={254}
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}

type Mine = CommandResult<'roster:mine'>;

/** Shown to a student for as long as the class has a roster and they have no entry on it. */
export function ClaimEntry({ classId, initial }: { classId: string; initial?: Mine }): ReactNode {
  const [mine, setMine] = useState(initial);
  const [claimed, setClaimed] = useState(false);
  const claim = useCommand('roster:claim');
  useCatchUp(() => void send('roster:mine', { classId }).then((answer) => answer.ok && setMine(answer)));
  if (claimed) return <Notice tone="good">You are linked to the roster.</Notice>;
  if (!mine?.asks) return null;
  return (
    <section aria-label="Find yourself on the roster" className="space-y-3 card border-gold p-5">
      <div>
        <h2 className="text-lg">Find yourself on the roster</h2>
        <p className="text-sm text-muted">
          This is how your grades reach your record. Write what your school has on file. You can play meanwhile.
        </p>
      </div>
      <Form
        busy={claim.busy}
        onSend={async (field) =>
          setClaimed(Boolean(await claim.run({ classId, name: field('name'), rosterId: field('rosterId') })))
        }
        className="flex flex-wrap items-end gap-3"
      >
        <Field
          label="Full name"
          name="name"
          defaultValue={mine.name}
          maxLength={80}
          required
          className="grow basis-56"
        />
        {mine.asks === 'id' && <RosterIdField className="grow basis-56" />}
        <Button type="submit" busy={claim.busy}>
          Claim my entry
        </Button>
      </Form>
      <Notice tone="bad">{claim.error}</Notice>
    </section>
  );
}
