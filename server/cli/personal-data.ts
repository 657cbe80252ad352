import { findUser } from '../accounts/users';
import type { Arena } from '../arena';
import { eraseAccount } from '../personal-data/erase';
import { exportAccount } from '../personal-data/export';
import type { Answer } from '../rules/refusal';
import { openDatabase } from '../serve/database';
import { createLog } from '../serve/log';
import { startNode } from '../serve/node';
import { readSettings } from '../settings';

/** As a node for a moment, so that the running ones hear of what it does. */
async function onAccount<Result>(
  name: string,
  act: (arena: Arena, userId: string) => Promise<Answer<Result>>,
): Promise<Result> {
  const database = await openDatabase(readSettings(), console.error);
  try {
    const user = await findUser(database.db, name);
    if (!user) throw new Error(`There is no account "${name}".`);
    const { arena, stop } = await startNode(database, { log: createLog(), sandbox: null, web: false });
    const answer = await act(arena, user.id).finally(stop);
    if (!answer.ok) throw new Error(answer.message);
    return answer;
  } finally {
    await database.close();
  }
}

export async function exportUser(name: string): Promise<void> {
  console.log((await onAccount(name, exportAccount)).file.content);
}

export async function eraseUser(name: string, { confirm, json }: { confirm?: string; json?: boolean }): Promise<void> {
  if (confirm === undefined) throw new Error("Erasing can't be undone. To go ahead, add --confirm and the name again.");
  await onAccount(name, (arena, userId) => eraseAccount(arena, userId, confirm));
  console.log(json ? JSON.stringify({ name, erased: true }) : `Erased ${name}. Older backups still hold their data.`);
}
