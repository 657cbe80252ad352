import type { ReactNode } from 'react';
import { Notice } from '../_ui/notice';

const PROBLEMS = new Map([
  ['Taken', 'That sign-in already belongs to another account here. Sign out to use it, or ask an admin to erase it.'],
  ['OAuthSignin', "The sign-in service can't be reached. Try again, or use a password if you have one."],
]);

/** `code` comes from the address, which anyone can write, so it only chooses among our own sentences. */
export function SignOnProblem({ code }: { code: unknown }): ReactNode {
  if (typeof code !== 'string') return null;
  return <Notice tone="bad">{PROBLEMS.get(code) ?? 'That sign-in was cancelled or did not finish. Try again.'}</Notice>;
}
