'use client';

import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import type { WaysIn } from '@/server/accounts/identities';
import { LINKING_PATH } from '@/server/rules/sign-on';
import { SignOnButton } from '../_account/sign-on';
import { useCommand, useConnection } from '../_live/hooks';
import { Button } from '../_ui/button';
import { Field } from '../_ui/field';
import { Form } from '../_ui/form';
import { Notice } from '../_ui/notice';
import { Section } from '../_ui/page-frame';

export function ChooseHandle(): ReactNode {
  const router = useRouter();
  const choose = useCommand('account:choose-handle');
  useConnection();
  return (
    <Section title="Handle" lead="Yours was made up, so that the boards don't say who you are. You can change it once.">
      <Form
        busy={choose.busy}
        onSend={async (field) => (await choose.run({ handle: field('handle') })) && router.refresh()}
        className="space-y-4 card p-5"
      >
        <Field label="New handle" name="handle" hint="Anyone can see it." maxLength={32} required />
        <Notice tone="bad">{choose.error}</Notice>
        <Button type="submit" busy={choose.busy}>
          Change handle
        </Button>
      </Form>
    </Section>
  );
}

export function SignOnLink({ name, ways }: { name: string; ways: WaysIn }): ReactNode {
  const router = useRouter();
  const unlink = useCommand('account:unlink');
  const address = ways.email ? `Your verified address is ${ways.email}.` : 'It gave no verified address.';
  return (
    <Section title="Single sign-on">
      <div className="flex flex-wrap items-center justify-between gap-3 card p-5">
        <p className="min-w-0 text-sm wrap-break-word">
          {ways.linked ? `Linked to ${name}. ${address}` : 'Link this account, and sign in to it either way.'}
        </p>
        {!ways.linked && <SignOnButton next={LINKING_PATH} verb="Link to" />}
        {ways.linked && ways.password && (
          <Button busy={unlink.busy} onClick={async () => (await unlink.run({})) && router.refresh()}>
            Unlink
          </Button>
        )}
        <Notice tone="bad">{unlink.error}</Notice>
      </div>
    </Section>
  );
}
