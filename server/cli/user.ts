import { resetLink } from '../accounts/sign-up';
import { issueToken } from '../accounts/tokens';
import { createUser, findUser } from '../accounts/users';
import { handle } from '../protocol/accounts';
import type { Role } from '../rules/roles';
import { withDatabase } from '../serve/database';

function parseHandle(name: string): string {
  const parsed = handle.safeParse(name);
  if (!parsed.success) throw new Error(`The name ${JSON.stringify(name)} ${parsed.error.issues[0]?.message}.`);
  return parsed.data;
}

/** Creates all of the accounts or none. Each has an API token and no password yet. */
export async function addUsers(names: string[], options: { role: Role; json?: boolean }): Promise<void> {
  const handles = names.map(parseHandle);
  const added = await withDatabase((db) =>
    db.transaction(async (tx) => {
      const accounts = [];
      for (const name of handles) {
        const created = await createUser(tx, { handle: name, role: options.role, passwordHash: null }, Date.now());
        if (!created.ok) throw new Error(`The name "${name}" is taken, so no account was made.`);
        accounts.push({ name, token: await issueToken(tx, created.account.id, 'Command line', Date.now()) });
      }
      return accounts;
    }),
  );
  if (options.json) return console.log(JSON.stringify(added));
  for (const { name, token } of added) console.log(`${name}\t${token}`);
  console.error('Those are API tokens. For a link that sets a password, run: holdout user reset NAME');
}

export async function resetUser(name: string, options: { json?: boolean }): Promise<void> {
  const path = await withDatabase(async (db) => {
    const user = await findUser(db, name);
    if (!user) throw new Error(`There is no account "${name}".`);
    return resetLink(db, user.id, Date.now());
  });
  console.log(
    options.json
      ? JSON.stringify({ name, path })
      : `Open this path on the arena within a day to set a new password: ${path}`,
  );
}
