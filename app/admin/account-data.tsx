import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Account } from '@/server/rules/roles';
import { useCommand } from '../_live/hooks';
import { Button, buttonClass } from '../_ui/button';
import { Field } from '../_ui/field';
import { Form } from '../_ui/form';
import { Notice } from '../_ui/notice';

export function AccountData({ account, onErased }: { account: Account; onErased: () => void }): ReactNode {
  const erase = useCommand('admin:erase');
  return (
    <div className="space-y-5">
      <a href={`/api/accounts/${account.id}/export`} download className={buttonClass()}>
        <Download /> Download their data
      </a>
      <Form
        busy={erase.busy}
        onSend={async (field) => (await erase.run({ userId: account.id, confirm: field('confirm') })) && onErased()}
        className="space-y-4 border-t pt-5"
      >
        <p className="text-sm">
          Erasing deletes the account with its code, results, grades and roster entries, and can&apos;t be undone.
          Teammates keep the team&apos;s work.
        </p>
        <Field label="Type the handle to confirm" name="confirm" autoComplete="off" autoCapitalize="none" required />
        <Notice tone="bad">{erase.error}</Notice>
        <Button type="submit" variant="danger" busy={erase.busy}>
          Erase for good
        </Button>
      </Form>
    </div>
  );
}
