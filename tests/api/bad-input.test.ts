import { once } from 'node:events';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commands } from '@/server/api/commands';
import { startArena, type Player, type TestArena } from '../support/arena';
import { connectClient } from '../support/client';
import { lineLab, off } from '../support/labs';

let t: TestArena;
let bystander: Player;
beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab());
  bystander = await t.player();
});
afterAll(() => t.stop());

async function expectOthersToPlayOn() {
  expect(await bystander.score((await bystander.start('line')).id, off(1))).toMatchObject({ verdict: 'scored' });
}

test('no command fails on input of any shape', async () => {
  const sender = await t.player(undefined, 'admin');
  const anything = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.uuid(), fc.string({ unit: 'binary' }), fc.constant('\0'));
  for (const [name, { input }] of Object.entries(commands)) {
    const shaped = fc.record(Object.fromEntries(Object.keys((input as any).shape ?? {}).map((key) => [key, anything])));
    for (const value of fc.sample(fc.oneof(anything, shaped, shaped), 6)) {
      expect((await sender.send(name, value)).code, `${name} ${JSON.stringify(value)}`).not.toBe('unavailable');
    }
  }
});

test('an unknown command, one without an acknowledgement and a raw frame harm nobody', async () => {
  const sender = await t.connect();
  for (const name of ['nothing', 'constructor', '__proto__'])
    expect(await sender.send(name)).toMatchObject({ code: 'not-found' });
  sender.socket.emit('run:start');
  sender.socket.io.engine.write('2["broken');
  await once(sender.socket as any, 'disconnect');
  await expectOthersToPlayOn();
});

test('an oversized socket message ends that connection alone', async () => {
  const sender = await connectClient(t.url, undefined, { reconnection: false });
  sender.socket.emit('lab:get', { lab: 'x'.repeat(2_000_000) });
  await once(sender.socket as any, 'disconnect');
  await expectOthersToPlayOn();
});

test('a flood is refused, and then cut off', async () => {
  const sender = await connectClient(t.url, undefined, { reconnection: false });
  const codes = new Set<string>();
  const cutOff = once(sender.socket as any, 'disconnect');
  const batch = () =>
    Promise.allSettled(Array.from({ length: 500 }, async () => codes.add((await sender.send('board:unwatch')).code)));
  for (let batches = 0; batches < 100 && sender.socket.connected; batches++) await batch();
  await Promise.all([cutOff, expectOthersToPlayOn()]);
  expect(codes).toContain('limit');
});

test.each([
  ['/api/commands/lab:list', '{broken', 400, 'not JSON'],
  ['/api/commands/lab:list', `"${'x'.repeat(2_000_000)}"`, 400, 'limit of 1 MB'],
  ['/api/commands/%E0%A4%A', '{}', 400, 'badly escaped'],
  ['/api/nowhere', '{}', 404, 'no route'],
])('POST %s with a bad body or path is refused with the cause (%#)', async (path, body, status, cause) => {
  const response = await fetch(t.url + path, { method: 'POST', body });
  expect([response.status, (await response.json()).message]).toEqual([status, expect.stringContaining(cause)]);
});

test('the admin reads Prometheus metrics that count what has happened', async () => {
  await expectOthersToPlayOn();
  const { token } = await t.player(undefined, 'admin');
  const text = await (await fetch(`${t.url}/api/metrics`, { headers: { authorization: `Bearer ${token}` } })).text();
  expect(text).toMatch(/^holdout_judgings_total\{language="javascript",verdict="scored"\} [1-9]/m);
  expect(text).toMatch(/^holdout_command_seconds_count\{command="run:submit",outcome="ok"\} [1-9]/m);
  expect(text).toMatch(/^holdout_judges 1$/m);
});
