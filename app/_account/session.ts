import { LINKING_PATH } from '@/server/rules/sign-on';
import { NO_ANSWER } from '../_live/no-answer';

let shared: BroadcastChannel | undefined;

/** One for the whole tab, since a channel hears every other one but not itself. */
function channel(): BroadcastChannel {
  return (shared ??= new BroadcastChannel('holdout-account'));
}

/** Loads a page afresh, so that nothing of the previous account stays in memory, and has other tabs do the same. */
function continueAt(path: string): void {
  channel().postMessage('changed');
  location.assign(path);
}

export function onAccountChange(listener: () => void): () => void {
  channel().addEventListener('message', listener);
  return () => channel().removeEventListener('message', listener);
}

let changing = false;

/** True from when this tab begins to change its account. It will leave by itself, so nothing else should reload it. */
export function isChangingAccount(): boolean {
  return changing;
}

export function setChangingAccount(value: boolean): void {
  changing = value;
}

export type Credentials = { ticket: string } | { handle: string; password: string };

/** Signs in, does `onTheWay` as that account and leaves for `next`, or resolves to the reason why not. */
export async function signInAndGo(
  credentials: Credentials,
  next: string,
  onTheWay?: () => Promise<unknown>,
): Promise<string | null> {
  try {
    const { signIn } = await import('next-auth/react');
    const result = await signIn('credentials', { ...credentials, redirect: false });
    if (result?.error === 'CredentialsSignin') return "That handle and password don't match.";
    if (!result?.ok || result.error) return result?.error ?? NO_ANSWER.message;
  } catch {
    return NO_ANSWER.message;
  }
  await onTheWay?.();
  continueAt(next);
  return null;
}

/** Signing out here doesn't end the provider's session, which the next person at this computer must not inherit. */
const SIGNED_OUT = 'signed-out=1';

/** Leaves for the single sign-on provider, which ends at `next`, or resolves to the reason why not. */
export async function leaveForProvider(next: string): Promise<string | null> {
  const askAgain = next === LINKING_PATH || document.cookie.includes(SIGNED_OUT);
  try {
    const { signIn } = await import('next-auth/react');
    await signIn('oidc', { callbackUrl: next }, askAgain ? { prompt: 'login' } : {});
    return null;
  } catch {
    return NO_ANSWER.message;
  }
}

export async function signOutAndGo(): Promise<string | null> {
  try {
    const { signOut } = await import('next-auth/react');
    await signOut({ redirect: false });
  } catch {
    return `You are still signed in. ${NO_ANSWER.message}`;
  }
  document.cookie = `${SIGNED_OUT}; path=/; max-age=2592000; samesite=lax`;
  continueAt('/');
  return null;
}
