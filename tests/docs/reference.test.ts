import { expect, test } from 'vitest';
import type { z } from 'zod';
import { MAX_TOKENS } from '@/server/accounts/tokens';
import { commands } from '@/server/api/commands';
import { PER_SECOND } from '@/server/api/flood';
import { STATUS_OF } from '@/server/http/api';
import { csvFile, type CommandSpec } from '@/server/protocol/spec';
import { LIMITS } from '@/server/rules/limits';
import { VERDICTS } from '@/server/rules/verdicts';
import { readDoc, tableUnder } from './markdown';

const table = (heading: string) => tableUnder('docs/api.md', heading);
const fields = (schema: z.ZodType) => Object.entries<z.ZodType>((schema as z.ZodObject).shape);

test('the reference lists each command that has an output schema, with its fields and route', () => {
  const stable = Object.entries<CommandSpec>(commands).flatMap(([name, { input, output, route = '' }]) => {
    if (!output) return [];
    const inputs = fields(input).map(([field, schema]) => field + (schema.safeParse(undefined).success ? '?' : ''));
    const outputs = output === csvFile ? ['a CSV file'] : fields(output).map(([field]) => field);
    return [[name, inputs.join(', '), outputs.join(', '), route].join(' | ')];
  });
  expect(
    table('Stable commands')
      .map((cells) => cells.join(' | '))
      .sort(),
  ).toEqual(stable.sort());
});

test('the reference lists every push', () => {
  const pushes = [...readDoc('server/protocol/pushes.ts').matchAll(/^ {2}'?([\w:-]+)'?: /gm)].map(([, name]) => name);
  expect(
    table('Pushes')
      .map(([name]) => name)
      .sort(),
  ).toEqual(pushes.sort());
});

test('the reference lists every refusal with its status, and every verdict', () => {
  expect(Object.fromEntries(table('Refusals').map(([code, status]) => [code, Number(status)]))).toEqual(STATUS_OF);
  expect(table('Verdicts').map(([verdict]) => verdict)).toEqual(VERDICTS);
});

test('the reference states the limits that the server keeps', () => {
  expect(table('Limits').map(([, limit]) => Number(limit))).toEqual([
    ...[LIMITS.codeBytes / 1024, LIMITS.outputBytes / 1024, LIMITS.submissionsPerRun, LIMITS.pendingPerRun],
    ...[LIMITS.runsPerLabPerDay, LIMITS.executionsPerMinute, PER_SECOND, MAX_TOKENS, LIMITS.uploadBytes / 2 ** 20],
  ]);
});

test('the reference names no command that does not exist', () => {
  const named = [...readDoc('docs/api.md').matchAll(/[`']([a-z]+:[a-z-]+)[`']/g)].map(([, name]) => name);
  const known = [...Object.keys(commands), ...table('Pushes').map(([name]) => name), 'node:crypto'];
  expect(named.filter((name) => !known.includes(name))).toEqual([]);
});
