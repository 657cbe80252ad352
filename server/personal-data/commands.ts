import { adminOnly } from '../accounts/admin';
import { implement, signedIn } from '../command';
import { personalDataProtocol } from '../protocol/personal-data';
import { eraseAccount } from './erase';
import { exportAccount } from './export';

export const personalDataCommands = implement(personalDataProtocol, {
  'account:export': signedIn((arena, { account }) => exportAccount(arena, account.id)),
  'admin:export': adminOnly((arena, _caller, { userId }: { userId: string }) => exportAccount(arena, userId)),
  'admin:erase': adminOnly((arena, _caller, { userId, confirm }: { userId: string; confirm: string }) =>
    eraseAccount(arena, userId, confirm),
  ),
});
