import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { commands } from '../api/commands';
import { packageRoot } from '../paths';
import { csvFile, type CommandSpec } from '../protocol/spec';
import { REFUSAL_CODES } from '../rules/refusal';
import { STATUS_OF } from './api';

const refusal = z.object({ ok: z.literal(false), code: z.enum(REFUSAL_CODES), message: z.string() });

/** Answers too are described as input, which leaves room for fields that aren't promised. */
function schemaOf(schema: z.ZodType): z.core.JSONSchema.JSONSchema {
  const { $schema, ...described } = z.toJSONSchema(schema, { io: 'input' });
  return described;
}

function json(schema: object): object {
  return { 'application/json': { schema } };
}

function request(method: string, template: string, input: z.ZodType): object {
  const schema = schemaOf(input);
  if (method === 'POST') return { requestBody: { required: true, content: json(schema) } };
  return {
    parameters: Object.entries(schema.properties ?? {}).map(([name, property]) => ({
      name,
      in: template.includes(`{${name}}`) ? 'path' : 'query',
      required: schema.required?.includes(name) ?? false,
      schema: property,
    })),
  };
}

function answer(output: z.ZodType): object {
  if (output === csvFile) return { 'text/csv': { schema: { type: 'string' } } };
  const { properties, required = [] } = schemaOf(output);
  return json({ type: 'object', properties: { ok: { const: true }, ...properties }, required: ['ok', ...required] });
}

function describeApi(): object {
  const paths: Record<string, object> = {};
  for (const [name, { summary, input, output, route }] of Object.entries<CommandSpec>(commands)) {
    if (!output) continue;
    const [method = '', template = ''] = (route ?? `POST /api/commands/${name}`).split(' ');
    const responses = {
      200: { description: 'Done', content: answer(output) },
      default: { $ref: '#/components/responses/Refusal' },
    };
    const operation = { operationId: name, tags: [name.split(':')[0]], summary, ...request(method, template, input) };
    paths[template] = { ...paths[template], [method.toLowerCase()]: { ...operation, responses } };
  }
  const { version } = JSON.parse(fs.readFileSync(path.join(packageRoot, 'package.json'), 'utf8')) as {
    version: string;
  };
  const statuses = REFUSAL_CODES.map((code) => `${code} ${STATUS_OF[code]}`).join(', ');
  return {
    openapi: '3.1.0',
    info: { title: 'Holdout', version, description: 'Labs, runs, boards, results and grades.' },
    // Without a token, a request is a spectator's.
    security: [{ token: [] }, {}],
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: {
        Refusal: { description: `Refused. The status follows the code: ${statuses}`, content: json(schemaOf(refusal)) },
      },
    },
  };
}

let described: object | undefined;

/** The commands that have an output schema, as OpenAPI. */
export function openApiDocument(): object {
  return (described ??= describeApi());
}
