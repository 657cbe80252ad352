'use client';

import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { HandleField, PasswordField } from '@/app/_account/fields';
import { MODES } from '@/app/_account/sign-in-form';
import { SignOnChoice } from '@/app/_account/sign-on';
import { useEntry } from '@/app/_account/use-entry';
import { useCommand, useConnection } from '@/app/_live/hooks';
import { send } from '@/app/_live/socket';
import { Button } from '@/app/_ui/button';
import { Field } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import { Notice } from '@/app/_ui/notice';
import { Segmented } from '@/app/_ui/segmented';
import { RosterIdField } from '@/app/classes/claim-entry';
import type { CommandInput } from '@/server/api/commands';
import { ok } from '@/server/rules/refusal';

interface JoinProps {
  code: string;
  /** Whether the class has a roster with IDs. */
  asksId: boolean;
}

function NameFields({ asksId }: Pick<JoinProps, 'asksId'>): ReactNode {
  return (
    <>
      <Field
        label="Full name"
        name="name"
        hint="Only the class's staff see it. It goes with your results."
        autoComplete="name"
        maxLength={80}
      />
      {asksId && <RosterIdField hint="As your school has it, to find you on the roster. You can add it later." />}
    </>
  );
}

function joinInput(code: string, field: (name: string) => string): CommandInput<'class:join'> {
  return { code, name: field('name'), rosterId: field('rosterId') };
}

/** The socket still speaks for a visitor. Should this fail, the page that follows offers Join again. */
async function joinOverHttp(input: CommandInput<'class:join'>): Promise<void> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(input) };
  await fetch('/api/commands/class:join', request).catch(() => null);
}

export function JoinAsVisitor({ code, asksId }: JoinProps): ReactNode {
  const [mode, setMode] = useState<'new' | 'returning'>('new');
  const isNew = mode === 'new';
  const { submit, busy, error } = useEntry(
    `/join/${code}`,
    async (field) => {
      const account = { handle: field('handle'), password: field('password') };
      if (!isNew) return ok(account);
      const joined = await send('class:join', { ...joinInput(code, field), account });
      return joined.ok ? ok(joined.ticket ? { ticket: joined.ticket } : account) : joined;
    },
    async (field) => isNew || joinOverHttp(joinInput(code, field)),
  );
  return (
    <form method="post" onSubmit={submit} className="space-y-4">
      <SignOnChoice next={`/join/${code}`} />
      <Segmented label="Account" options={MODES} value={mode} onChange={setMode} />
      <HandleField isNew={isNew} />
      <NameFields asksId={asksId} />
      <PasswordField isNew={isNew} />
      <Notice tone="bad">{error}</Notice>
      <Button type="submit" variant="primary" size="lg" busy={busy} className="w-full">
        {isNew ? 'Create account and join' : 'Sign in and join'}
      </Button>
    </form>
  );
}

export function JoinSignedIn({ code, asksId }: JoinProps): ReactNode {
  const router = useRouter();
  const join = useCommand('class:join');
  useConnection();
  return (
    <Form
      busy={join.busy}
      onSend={async (field) => (await join.run(joinInput(code, field))) && router.refresh()}
      className="space-y-4"
    >
      <NameFields asksId={asksId} />
      <Notice tone="bad">{join.error}</Notice>
      <Button type="submit" variant="primary" size="lg" busy={join.busy} className="w-full">
        Join the class
      </Button>
    </Form>
  );
}
