import { readMetrics } from '../cluster/metrics';
import { implement, signedIn } from '../command';
import { accountProtocol } from '../protocol/accounts';
import { adminOnly, changeSettings, findAccounts, resetAnyPassword, setRole } from './admin';
import { chooseHandle, readWaysIn, unlink } from './identities';
import { changePassword, describeLink, redeemLink, signUp, whoAmI } from './sign-up';
import { createToken, listTokens, revokeToken, signInForToken, signOutToken } from './tokens';

export const accountCommands = implement(accountProtocol, {
  'account:me': whoAmI,
  'account:sign-up': signUp,
  'account:link': describeLink,
  'account:redeem': redeemLink,
  'account:password': signedIn(changePassword),
  'account:ways-in': signedIn(readWaysIn),
  'account:unlink': signedIn(unlink),
  'account:choose-handle': signedIn(chooseHandle),
  'token:list': signedIn(listTokens),
  'token:create': signedIn(createToken),
  'token:sign-in': signInForToken,
  'token:sign-out': signOutToken,
  'token:revoke': signedIn(revokeToken),
  'admin:accounts': adminOnly(findAccounts),
  'admin:set-role': adminOnly(setRole),
  'admin:reset': adminOnly(resetAnyPassword),
  'admin:metrics': adminOnly(readMetrics),
  'admin:settings': adminOnly(changeSettings),
});
