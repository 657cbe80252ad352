import { hostname } from 'node:os';
import { text } from 'node:stream/consumers';
import { read } from 'read';
import { remoteArena, type Remote } from '../remote/client';
import { arenaUrl, savedLogin, saveLogin } from '../remote/login';
import { report } from '../remote/report';

interface Options {
  handle?: string;
  token?: boolean;
  json?: boolean;
}

/** From a terminal with no echo, or from a pipe. Never from an argument, which other users of the machine can see. */
async function askSecret(prompt: string): Promise<string> {
  if (process.stdin.isTTY) return read({ prompt, silent: true, output: process.stderr, terminal: true });
  return (await text(process.stdin)).replace(/\r?\n$/, '');
}

async function obtainToken(arena: Remote, options: Options): Promise<string> {
  if (options.token) return askSecret('API token:');
  if (!options.handle && process.env.HOLDOUT_TOKEN) return process.env.HOLDOUT_TOKEN;
  if (!options.handle && !process.stdin.isTTY)
    throw new Error('Without a terminal, give --handle NAME and pipe the password in, or --token and the token.');
  const handle = options.handle ?? (await read<string>({ prompt: 'Handle:', output: process.stderr }));
  const label = `Command line on ${hostname()}`.slice(0, 60);
  return (await arena.call('token:sign-in', { handle, password: await askSecret('Password:'), label })).token;
}

/** `holdout login`: keeps a token, never the password. */
export async function login(address: string | undefined, options: Options): Promise<void> {
  const named = address ?? (process.env.HOLDOUT_URL || (await savedLogin())?.url);
  if (!named) throw new Error("Give the arena's address: holdout login https://arena.example.edu");
  const url = arenaUrl(named);
  const asStranger = remoteArena({ url }, 0);
  // A wrong address is found before anything secret is typed.
  await asStranger.call('account:me', {});
  const token = (await obtainToken(asStranger, options)).trim();
  const { account } = await remoteArena({ url, token: /^[\w-]+$/.test(token) ? token : '' }).call('account:me', {});
  if (!account) throw new Error("That is not an API token. Make one on the arena's account page.");
  const file = await saveLogin({ url, token });
  report(options, { url, handle: account.handle, file }, [
    `Signed in to ${url} as ${account.handle}.`,
    `The token is kept in ${file}. On a shared computer, end with holdout logout.`,
  ]);
}
