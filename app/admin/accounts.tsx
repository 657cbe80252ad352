'use client';

import { FolderOpen, KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CommandResult } from '@/server/api/commands';
import { ROLES, type Account, type Role } from '@/server/rules/roles';
import { PasswordLink } from '../_account/password-link';
import { useAnswer, useCommand } from '../_live/hooks';
import { Button } from '../_ui/button';
import { ConfirmDialog, Dialog } from '../_ui/dialog';
import { EmptyState } from '../_ui/empty-state';
import { SelectField } from '../_ui/field';
import { count } from '../_ui/format';
import { LocalTime } from '../_ui/local-time';
import { Notice } from '../_ui/notice';
import { Section } from '../_ui/page-frame';
import { SearchField } from '../_ui/search-field';
import { ROLE_NAMES } from '../classes/role-names';
import { AccountData } from './account-data';

const POWERS: Record<Role, string> = {
  student: 'A student plays labs and joins classes. They keep any place on the staff of a class.',
  instructor: 'An instructor creates classes and labs, and hosts tournaments.',
  admin: "An admin can teach, change anyone's role and set anyone's password, yours included.",
};

export function Accounts({
  initial,
  ownId,
}: {
  initial: CommandResult<'admin:accounts'>;
  ownId: string | undefined;
}): ReactNode {
  const [search, setSearch] = useState('');
  const [{ accounts, total }, refresh] = useAnswer('admin:accounts', { search }, initial);
  const [setRole, reset] = [useCommand('admin:set-role'), useCommand('admin:reset')];
  const [proposed, setProposed] = useState<Account | null>(null);
  const [opened, setOpened] = useState<Account | null>(null);
  const [link, setLink] = useState<{ handle: string; path: string } | null>(null);

  async function changeRole({ id, role }: Account): Promise<void> {
    await setRole.run({ userId: id, role });
    await refresh();
    setProposed(null);
  }

  async function makeLink({ id, handle }: Account): Promise<void> {
    const made = await reset.run({ userId: id });
    if (made) setLink({ handle, path: made.path });
  }

  return (
    <Section
      title="Accounts"
      lead={
        total > accounts.length ? `The first ${accounts.length} of ${count(total, 'account')}` : count(total, 'account')
      }
      actions={<SearchField label="Search by handle" value={search} onChange={setSearch} className="w-full sm:w-64" />}
    >
      <Notice tone="bad" className="sticky top-3 z-10">
        {setRole.error ?? reset.error}
      </Notice>
      {accounts.length === 0 ? (
        <EmptyState title="No account matches">A new instructor signs up first, and then appears here.</EmptyState>
      ) : (
        <ul className="divide-y card">
          {accounts.map((account) => (
            <li key={account.id} className="flex flex-wrap items-center gap-2 px-4 py-2.5">
              <div className="min-w-0 flex-1 basis-48">
                <bdi className="font-medium wrap-break-word">{account.handle}</bdi>
                <p className="text-xs text-muted">
                  {account.id === ownId ? (
                    'You'
                  ) : (
                    <>
                      Since <LocalTime at={account.createdAt} />
                    </>
                  )}
                </p>
              </div>
              <SelectField
                label={`Role of ${account.handle}`}
                hideLabel
                value={account.role}
                disabled={account.id === ownId}
                onChange={(event) => setProposed({ ...account, role: event.target.value as Role })}
                className="w-32"
              >
                {ROLES.map((role) => (
                  <option key={role} value={role}>
                    {ROLE_NAMES[role]}
                  </option>
                ))}
              </SelectField>
              <Button
                variant="ghost"
                aria-label={`Password link for ${account.handle}`}
                onClick={() => makeLink(account)}
              >
                <KeyRound /> Password link
              </Button>
              <Button variant="ghost" aria-label={`Data of ${account.handle}`} onClick={() => setOpened(account)}>
                <FolderOpen /> Data
              </Button>
            </li>
          ))}
        </ul>
      )}
      <ConfirmDialog
        open={proposed !== null}
        onClose={() => setProposed(null)}
        title={`Change the role of ${proposed?.handle}?`}
        confirm={`Make ${proposed?.role}`}
        busy={setRole.busy}
        onConfirm={() => proposed && changeRole(proposed)}
      >
        <p>{proposed && POWERS[proposed.role]}</p>
      </ConfirmDialog>
      <Dialog open={link !== null} onClose={() => setLink(null)} title="Set a new password">
        {link && <PasswordLink {...link} />}
      </Dialog>
      <Dialog open={opened !== null} onClose={() => setOpened(null)} title={`Data of ${opened?.handle}`}>
        {opened && <AccountData account={opened} onErased={() => refresh().then(() => setOpened(null))} />}
      </Dialog>
    </Section>
  );
}
