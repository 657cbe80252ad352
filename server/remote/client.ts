import pRetry from 'p-retry';
import type { CommandInput, CommandName, CommandResult } from '../api/commands';
import type { Answer } from '../rules/refusal';

/** An arena, as the command line reaches it. A refusal is thrown, with the arena's own words. */
export interface Remote {
  call<Name extends CommandName>(name: Name, input: CommandInput<Name>): Promise<CommandResult<Name>>;
  download(path: string): Promise<Buffer>;
}

/** A request that hangs is sent again, since the player's clock is running. */
const ANSWER_WITHIN_MS = 15_000;
const DOWNLOAD_WITHIN_MS = 600_000;

function reasonOf({ cause, message }: Error): string {
  return (cause as NodeJS.ErrnoException | undefined)?.code ?? (cause as Error | undefined)?.message ?? message;
}

/** A retry sends the same bytes, so only commands that are safe to repeat may go through one. */
export function remoteArena({ url, token }: { url: string; token?: string }, retries = 15): Remote {
  async function once(path: string, init: RequestInit, withinMs: number): Promise<{ ok: boolean; body: Buffer }> {
    const response = await fetch(url + path, {
      ...init,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      // A redirect could carry a password to another host.
      redirect: 'manual',
      signal: AbortSignal.timeout(withinMs),
    });
    const body = Buffer.from(await response.arrayBuffer());
    const isJson = response.headers.get('content-type') === 'application/json';
    if (response.status >= 500) throw new Error(isJson ? parse(body).message : `HTTP ${response.status}`);
    return { ok: response.ok, body };
  }

  function parse(body: Buffer): Answer & { message?: string } {
    try {
      const answer = JSON.parse(body.toString()) as Answer;
      if (typeof answer.ok === 'boolean') return answer;
    } catch {
      // Reported below.
    }
    throw new Error(`${url} doesn't answer as a Holdout arena. Check the address, and whether it is http or https.`);
  }

  function request(path: string, init: RequestInit, withinMs: number): ReturnType<typeof once> {
    return pRetry(
      // p-retry gives up on a TypeError, which is what fetch throws for a cut connection.
      () => once(path, init, withinMs).catch((cause: Error) => Promise.reject(new Error(reasonOf(cause), { cause }))),
      {
        retries,
        minTimeout: 250,
        maxTimeout: 4_000,
        onFailedAttempt({ attemptNumber, message }) {
          if (attemptNumber === 1 && retries > 0) console.error(`No answer from ${url} (${message}). Trying again…`);
        },
      },
    ).catch((cause: Error) => {
      throw new Error(`No answer from ${url} (${cause.message}).`, { cause });
    });
  }

  return {
    async call<Name extends CommandName>(name: Name, input: CommandInput<Name>) {
      const init = { method: 'POST', body: JSON.stringify(input) };
      const answer = parse((await request(`/api/commands/${name}`, init, ANSWER_WITHIN_MS)).body);
      if (!answer.ok) throw new Error(answer.message);
      return answer as CommandResult<Name>;
    },
    async download(path) {
      const { ok, body } = await request(path, {}, DOWNLOAD_WITHIN_MS);
      if (!ok) throw new Error(parse(body).message);
      return body;
    },
  };
}
