import type { Client, Server } from '../server';
import { signIn } from '../sign-in';
import { timing } from './timings';

const PASSWORD = 'correct horse';

/** A client that can open pages too. */
export type Caller = Client & { cookie: string };

export async function withCookie(server: Server, client: Client): Promise<Caller> {
  const handle = (await client.ask('account:me', {})).account?.handle ?? '';
  const { path } = JSON.parse(await server.cli('user', 'reset', '--json', handle)) as { path: string };
  const visitor = timing(await server.connect(null));
  const token = path.split('/').at(-1) ?? '';
  await visitor.ask('account:link', { token });
  const { ticket } = await visitor.ask('account:redeem', { token, password: PASSWORD });
  const cookie = await signIn(server, { ticket });
  const signedIn = await server.connect({ cookie });
  return { ...signedIn, cookie, token: (await signedIn.ask('token:create', { label: 'Survey' })).token };
}

export async function lifeOfAnAccount(server: Server): Promise<void> {
  const visitor = timing(await server.connect(null));
  const account = { handle: 'newcomer', password: PASSWORD, label: 'Survey' };
  await visitor.ask('account:sign-up', account);
  await visitor.ask('token:sign-out', await visitor.ask('token:sign-in', account));
  const { ask } = timing(await server.connect(await visitor.ask('token:sign-in', account)));
  await ask('token:create', { label: 'Spare' });
  await ask('token:revoke', { tokenId: (await ask('token:list', {})).tokens.at(-1)?.id ?? '' });
  await ask('account:password', { current: PASSWORD, password: `${PASSWORD} battery` });
}
