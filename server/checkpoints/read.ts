import { isNode, LineCounter, parseDocument } from 'yaml';
import { CHECKPOINT_LIMITS } from '../rules/limits';
import { ok, refuse, type Answer, type Refusal } from '../rules/refusal';
import { drawSheet, STEP_BUDGET } from './draw';
import { BadDraw, Fault, type Path } from './fault';
import { definitionSchema, type Definition } from './format';

export interface CheckpointFile {
  source: string;
  definition: Definition;
  /** Words faults for the file's author, each with its line. */
  blame(faults: { path: Path; message: string }[]): Refusal;
}

const SAMPLE_DRAWS = 20;

/** "round 1, check 2, answer" for rounds[0].checks[1].answer. */
function describePath(path: Path): string {
  const counted = (key: PropertyKey, next: PropertyKey | undefined): string =>
    typeof next === 'number' ? `${String(key).replace(/s$/, '')} ${next + 1}` : String(key);
  return path.flatMap((key, index) => (typeof key === 'number' ? [] : counted(key, path[index + 1]))).join(', ');
}

/** Checks a file's form only. */
export function parseCheckpoint(bytes: Uint8Array): Answer<CheckpointFile> {
  if (bytes.length > CHECKPOINT_LIMITS.fileBytes) {
    return refuse('limit', `A checkpoint's file may be at most ${CHECKPOINT_LIMITS.fileBytes / 1024} KB.`);
  }
  const source = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  if (/[\0\uFFFD]/.test(source)) return refuse('bad-input', 'The file is not UTF-8 text. Save it as UTF-8.');
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false, stringKeys: true });
  const lineAt = (offset: number): string => `Line ${lineCounter.linePos(offset).line}`;
  const [error] = document.errors;
  if (error) {
    const advice = 'Text that has ": " in it, or that starts with {{ or another symbol, needs quotes.';
    const needsQuotes = /IMPLICIT_KEY|UNEXPECTED_TOKEN|NON_STRING_KEY|BAD_SCALAR_START/.test(error.code);
    return refuse('bad-input', `${lineAt(error.pos[0])}: ${error.message}.${needsQuotes ? ` ${advice}` : ''}`);
  }

  function lineOf(path: Path): string {
    const node = document.getIn(path, true);
    if (isNode(node) && node.range) return lineAt(node.range[0]);
    return path.length > 0 ? lineOf(path.slice(0, -1)) : lineAt(0);
  }
  const blame: CheckpointFile['blame'] = (faults) => {
    const lines = faults.map(
      ({ path, message }) => `${lineOf(path)} (${describePath(path) || 'the file'}): ${message}.`,
    );
    return refuse('bad-input', lines.slice(0, 5).join('\n'));
  };

  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: 20 });
  } catch (cause) {
    return refuse('bad-input', `${(cause as Error).message}.`);
  }
  const parsed = definitionSchema.safeParse(value, {
    error: (issue) => (issue.input === undefined ? 'is missing' : undefined),
  });
  if (parsed.success) return ok({ source, definition: parsed.data, blame });
  return blame(
    parsed.error.issues.flatMap((issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => ({ path: [...issue.path, key], message: 'is not a field that belongs here' }))
        : [{ path: issue.path, message: issue.message }],
    ),
  );
}

function findStructureFaults({ rounds }: Definition): Fault[] {
  const seen = new Set<string>();
  return rounds.flatMap(({ checks }, round) => [
    ...(checks.every(({ optional }) => optional)
      ? [new Fault(['rounds', round], 'needs a check that is not optional')]
      : []),
    ...checks.flatMap(({ id }, index) => {
      const taken = seen.has(id) || id in Object.prototype;
      seen.add(id);
      return taken ? [new Fault(['rounds', round, 'checks', index, 'id'], `"${id}" is taken`)] : [];
    }),
  ]);
}

/** Reads a file and draws it a number of times, so that its faults are met by its author and not by a student. */
export function checkCheckpoint(bytes: Uint8Array): Answer<CheckpointFile> {
  const file = parseCheckpoint(bytes);
  if (!file.ok) return file;
  const faults = findStructureFaults(file.definition);
  if (faults.length > 0) return file.blame(faults);
  const budget = { steps: STEP_BUDGET };
  for (let seed = 0; seed < SAMPLE_DRAWS; seed++) {
    const isFirst = seed < 2;
    try {
      drawSheet(file.definition, seed, isFirst, budget);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const when = error instanceof BadDraw ? `, however often ${isFirst ? 'a first attempt' : 'it'} is drawn` : '';
      return file.blame([{ path: error.path, message: error.message + when }]);
    }
  }
  return file;
}

/** Every place where a file names a lab that isn't among `slugs`. */
export function findUnknownLabs(value: unknown, slugs: string[], path: Path = []): Fault[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const at = [...path, Array.isArray(value) ? Number(key) : key];
    if (typeof inner !== 'string' || !['lab', 'after'].includes(key)) return findUnknownLabs(inner, slugs, at);
    return slugs.includes(inner) ? [] : [new Fault(at, `there is no lab "${inner}"`)];
  });
}
