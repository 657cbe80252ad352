import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commands } from '@/server/api/commands';
import { startArena, type TestArena } from '../support/arena';
import { lineLab, off } from '../support/labs';
import { hostTournament } from '../support/tournament';

let t: TestArena;
let document: any;
let operations: any[];

beforeAll(async () => {
  t = await startArena();
  document = await (await fetch(`${t.url}/api/openapi.json`)).json();
  operations = Object.entries<any>(document.paths).flatMap(([template, methods]) =>
    Object.entries<any>(methods).map(([method, operation]) => ({ template, method, ...operation })),
  );
});
afterAll(() => t.stop());

const ajv = new Ajv2020({ validateFormats: false });

/** Builds a request from the document alone, and holds both it and its answer to the document. */
async function call(name: string, token: string | undefined, known: Record<string, unknown>) {
  const {
    template,
    method,
    parameters = [],
    requestBody,
    responses,
  } = operations.find((one) => one.operationId === name);
  const url = new URL(
    template.replace(/\{(\w+)\}/g, (_: string, key: string) => known[key]),
    t.url,
  );
  for (const { name, in: where } of parameters)
    if (where === 'query' && known[name]) url.searchParams.set(name, String(known[name]));
  if (requestBody) expect(ajv.validate(requestBody.content['application/json'].schema, known), name).toBe(true);
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(url, { method, headers, body: requestBody && JSON.stringify(known) });
  const type = response.headers.get('content-type')!.split(';')[0];
  const body = type === 'text/csv' ? await response.text() : await response.json();
  const { content } = responses[response.status] ?? document.components.responses.Refusal;
  ajv.validate(content[type].schema, body);
  expect(ajv.errors, name).toBeNull();
  return { status: response.status, body };
}

test('the document is valid OpenAPI, and covers each command that has an output', async () => {
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  const stable = Object.entries(commands).flatMap(([name, spec]) => ('output' in spec ? name : []));
  expect(operations.map(({ operationId }) => operationId).sort()).toEqual(stable.sort());
});

test('every operation answers as the document says, through a whole tournament', async () => {
  await t.addLab('line', lineLab());
  const { host, students, staff, classId, tournament, settleAfter } = await hostTournament(t, {}, 2);
  await staff('tournament:start');
  const known: Record<string, unknown> = {
    ...{ lab: 'line', classId, tournament, key: 'first', language: 'javascript', code: off(1) },
    ...{ handle: await t.withPassword('a password'), password: 'a password', label: 'A script' },
  };
  const called = new Set<string>();
  async function must(name: string, token = students[0].token) {
    const { status, body } = await call(name, token, known);
    expect(status, `${name}: ${body.message}`).toBe(200);
    called.add(name);
    return body;
  }

  const runId = (known.runId = (await must('run:start')).run.id);
  known.submissionId = (await must('run:submit')).submissionId;
  known.otherId = (await students[0].score(runId, off(2))).submissionId;
  await students[0].judged(known.submissionId as string);
  await must('run:pick');
  await must('run:finish');
  await settleAfter(11 * 60_000);
  await staff('tournament:publish');
  for (const { operationId } of operations.filter((one) => !called.has(one.operationId)))
    await must(operationId, /^(tournament|grades):/.test(operationId) ? host.token : undefined);
  expect((await must('grades:get', host.token)).rows).toHaveLength(2);
});

test('a refusal is as the document says', async () => {
  expect(await call('class:list', undefined, {})).toMatchObject({ status: 401, body: { code: 'sign-in' } });
});
