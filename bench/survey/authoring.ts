import type { Client, Server } from '../server';
import { report, timeMs } from '../stats';
import { timing, upload } from './timings';

function table(rows: number): string {
  const row = (): string => {
    const x = Array.from({ length: 20 }, () => Number((Math.random() * 100).toFixed(3)));
    return [...x, (x.reduce((sum, value, index) => sum + value * index) + 400 * Math.random()).toFixed(2)].join();
  };
  return [
    [...Array.from({ length: 20 }, (_, index) => `x${index}`), 'y'].join(),
    ...Array.from({ length: rows }, row),
  ].join('\n');
}

/** Makes a lab of this many rows, and puts a copy through everything that an author does. Returns its slug. */
export async function authorLab(server: Server, owner: Client, rows: number, size: string): Promise<string> {
  const { ask } = timing(owner, size);
  const csv = table(rows);
  const send = async (): Promise<{ uploadId: string }> =>
    (await upload(`author:upload${size}`, server, owner, `/api/author/uploads?name=rows-${rows}.csv`, csv)) as {
      uploadId: string;
    };
  let made = '';
  const ms = await timeMs(async () => (made = (await ask('author:create', await send())).slug));
  report(`From upload to a checked lab, ${rows.toLocaleString('en')} x 20`, ms, 'ms');

  const headers = { authorization: `Bearer ${owner.token}` };
  const zip = await (await fetch(`${server.url}/api/author/labs/${made}/zip`, { headers })).arrayBuffer();
  const imported = await upload(`author:import${size}`, server, owner, '/api/author/labs', zip);
  await ask('author:delete', { lab: String(imported.slug) });

  const lab = (await ask('author:copy', { lab: made })).slug;
  const edit = async (): Promise<{ lab: string; revision: number }> => ({
    lab,
    revision: (await ask('author:get', { lab })).lab.revision,
  });
  await upload(`author:import-version${size}`, server, owner, `/api/author/labs/${lab}/zip`, zip);
  const corrected = await send();
  await ask('author:preview', corrected);
  await ask('author:replace-data', { ...corrected, ...(await edit()) });
  await ask('author:discard', await edit());
  await ask('author:publish', { lab, visibility: 'private' });
  return made;
}
