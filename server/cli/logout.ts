import { remoteArena } from '../remote/client';
import { forgetLogin, savedLogin } from '../remote/login';
import { report } from '../remote/report';

/** `holdout logout`: the token leaves a shared computer even if the arena can't be reached. */
export async function logout(options: { json?: boolean }): Promise<void> {
  const saved = await savedLogin();
  if (!saved) return report(options, { url: null }, ['No login is saved on this computer.']);
  const { url, token } = saved;
  await forgetLogin();
  await remoteArena({ url }, 2)
    .call('token:sign-out', { token })
    .catch((cause: Error) => {
      throw new Error(`${cause.message} The token is deleted here. Revoke it on your account page.`, { cause });
    });
  report(options, { url }, [`Signed out of ${url}.`]);
}
