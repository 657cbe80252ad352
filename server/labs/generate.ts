import { readFileSync } from 'node:fs';
import path from 'node:path';
import { transform } from 'sucrase';
import { z } from 'zod';
import type { Key, Keys, SetKeys } from '../../labs/streams';
import { packageRoot } from '../paths';
import { LIMITS } from '../rules/limits';
import { ok, refuse, type Answer, type Refusal } from '../rules/refusal';
import type { JobLimits, Sandbox } from '../sandbox/types';
import { findLabelFault, SETS, streamKey, type RowSets, type SetName } from './rows';
import type { LabSpec } from './types';

const GENERATOR_LIMITS: JobLimits = { cpuMs: 20_000, memoryMb: 512 };

// JSON carries NaN, a missing value, as null.
const rows = z.array(z.array(z.number().nullable())).max(LIMITS.uploadRows);
const generated = z.object({
  train: rows,
  live: rows,
  final: rows.default([]),
  facts: z.record(z.string(), z.union([z.string(), z.number()])).default({}),
});

function keysFor(seed: string): Keys {
  const key = (name: string): Key => {
    const bytes = streamKey(seed, name);
    return [bytes.readInt32LE(0), bytes.readInt32LE(4), bytes.readInt32LE(8), bytes.readInt32LE(12)];
  };
  const set = (name: SetName): SetKeys => ({
    features: key(`${name} features`),
    noise: key(`${name} noise`),
    order: key(`${name} order`),
  });
  return { coefficients: key('coefficients'), train: set('train'), live: set('live'), final: set('final') };
}

/** An expression whose value is the module's exports. It keeps the source's line numbers. */
function asExpression(typescript: string): string {
  const { code } = transform(typescript, { transforms: ['typescript', 'imports'], disableESTransforms: true });
  return `((exports) => { ${code}\nreturn exports; })({})`;
}

function fault(message: string): Refusal {
  return refuse('bad-input', `generator.ts: ${message}`);
}

/** Runs a lab's generator in the sandbox, since an instructor may have written it. */
export async function generateRows(
  sandbox: Sandbox,
  spec: LabSpec,
  source: string,
  seed: string,
): Promise<Answer<{ sets: RowSets; facts: Record<string, string> }>> {
  let generator: string;
  try {
    generator = asExpression(source);
  } catch (error) {
    return fault((error as Error).message);
  }
  const streams = asExpression(readFileSync(path.join(packageRoot, 'labs', 'streams.ts'), 'utf8'));
  const program = `function draw(keys) { const { generate } = ${generator};
    if (typeof generate !== 'function') throw new Error('export a function named generate');
    return generate(${streams}.createStreams(keys));
  }`;
  const outcome = await sandbox.call(program, 'draw', [keysFor(seed)], GENERATOR_LIMITS);
  if (outcome.verdict !== 'ok') return fault(outcome.error);

  const parsed = generated.safeParse(outcome.value);
  if (!parsed.success) {
    const issue = parsed.error.issues[0]!;
    return fault(`${['result', ...issue.path].join('.')}: ${issue.message}`);
  }
  const sets: RowSets = { train: [], live: [], final: [] };
  const width = spec.features.length + 1;
  for (const name of SETS) {
    sets[name] = parsed.data[name].map((row) => row.map((value) => value ?? NaN));
    for (const [index, row] of sets[name].entries()) {
      const problem =
        row.length === width
          ? findLabelFault(spec, row.at(-1)!)
          : `it has ${row.length} values, but the features and label in lab.yaml make ${width}`;
      if (problem) return fault(`${name} row ${index + 1}: ${problem}.`);
    }
  }
  const facts = Object.fromEntries(Object.entries(parsed.data.facts).map(([name, fact]) => [name, String(fact)]));
  return ok({ sets, facts });
}
