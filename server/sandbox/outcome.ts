import { z } from 'zod';
import type { Failure } from '../rules/verdicts';
import type { Finished } from './scheduler';
import type { Failed, Job, JobLimits, Outcome } from './types';
import { doubles, FRAME } from './wire';

const text = z.string().transform((value) => value.slice(0, 20_000).replaceAll('\0', '\ufffd'));
const count = z.int().nonnegative();
const position = { line: z.int().min(1).max(100_000).nullish() };

/** A child says what it found; the words for the player are chosen here, once for both languages. */
const reportSchema = z.intersection(
  z.object({ cpuMs: z.number().nonnegative() }),
  z.discriminatedUnion('problem', [
    z.object({ problem: z.literal('raised'), text, ...position }),
    z.object({ problem: z.literal('memory'), ...position }),
    z.object({ problem: z.literal('undefined'), name: text }),
    z.object({ problem: z.literal('nothing') }),
    z.object({ problem: z.literal('not-a-list'), found: text }),
    z.object({ problem: z.literal('length'), length: count }),
    z.object({ problem: z.literal('nested'), index: count, length: count }),
    z.object({ problem: z.literal('not-a-number'), index: count, found: text }),
  ]),
);
export type Report = z.input<typeof reportSchema>;

interface Expectation {
  limits: JobLimits;
  rows: number;
  howToDefine: string;
}
type Complaint = [verdict: Failure, error: string, line?: number | null];

const GARBLED: Complaint = ['error', 'Your code wrote to the judge directly. Return the predictions from predict.'];
const HOW_TO_DEFINE = {
  python: 'Define it at the top level: def predict(train_X, train_y, test_X):',
  javascript: 'Define it at the top level: function predict(train_X, train_y, test_X) { ... }',
};

const plural = (n: number, noun: string): string => `${n.toLocaleString('en-US')} ${noun}${n === 1 ? '' : 's'}`;

const tooSlow = ({ cpuMs }: JobLimits): Complaint => [
  'time-limit',
  `Your code used more than ${cpuMs / 1000} s of CPU time. Look for a loop that never ends, or do less work.`,
];

const wrongLength = (length: number, rows: number): Complaint => [
  'invalid-output',
  `predict returned ${plural(length, 'value')}, but test_X has ${plural(rows, 'row')}. Return one number for each row of test_X.`,
];

function explain(report: z.output<typeof reportSchema>, { limits, rows, howToDefine }: Expectation): Complaint {
  const fix = 'Return a list with one number for each row of test_X.';
  switch (report.problem) {
    case 'raised':
      return ['error', report.text, report.line];
    case 'memory':
      return [
        'memory-limit',
        `Your code needed more than ${limits.memoryMb} MB of memory. Look for a list that keeps growing, or work on fewer rows at a time.`,
        report.line,
      ];
    case 'undefined':
      return ['error', `There is no function named ${report.name}. ${howToDefine}`];
    case 'nothing':
      return ['invalid-output', `predict returned nothing: is a return statement missing? ${fix}`];
    case 'not-a-list':
      return ['invalid-output', `predict returned ${report.found}. ${fix}`];
    case 'length':
      return wrongLength(report.length, rows);
    case 'nested':
      return [
        'invalid-output',
        `The prediction at index ${report.index} is a list of ${plural(report.length, 'value')}. Return a single number for each row; of several columns, pick one.`,
      ];
    case 'not-a-number':
      return [
        'invalid-output',
        `The prediction at index ${report.index} is ${report.found}. Every prediction must be a number.`,
      ];
  }
}

function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

function failed([verdict, error, line]: Complaint, output: string, cpuMs: number): Failed {
  return { verdict, error, ...(line ? { line } : {}), output, cpuMs };
}

function failureOf({ ending, output, meteredCpuMs }: Finished, expectation: Expectation): Failed {
  const { limits } = expectation;
  const fail = (complaint: Complaint): Failed => failed(complaint, output, meteredCpuMs);
  switch (ending.kind) {
    case 'out-of-cpu':
      return fail(tooSlow(limits));
    case 'overslept':
      return fail([
        'time-limit',
        `Your code slept or waited for more than ${limits.cpuMs / 1000} s. Remove the call that waits.`,
      ]);
    case 'crashed':
      return fail(['error', `Your code stopped before predict returned (${ending.how}).`]);
    case 'garbled':
      return fail(GARBLED);
    case 'answered': {
      const { data } = reportSchema.safeParse(ending.frame.kind === FRAME.report && parseJson(ending.frame.body));
      if (!data) return fail(GARBLED);
      return failed(data.cpuMs > limits.cpuMs ? tooSlow(limits) : explain(data, expectation), output, data.cpuMs);
    }
  }
}

function checkPredictions(predictions: Float64Array, rows: number): Complaint | undefined {
  if (predictions.length !== rows) return wrongLength(predictions.length, rows);
  for (let index = 0; index < rows; index++) {
    const value = predictions[index];
    if (Number.isFinite(value)) continue;
    const [found, causes] = Number.isNaN(value)
      ? ['NaN', 'a missing value in the data, 0 / 0 or a fit that diverged']
      : ['infinite', 'a division by zero or a fit that diverged'];
    return [
      'invalid-output',
      `The prediction at index ${index} is ${found}. Every prediction must be a finite number: look for ${causes}.`,
    ];
  }
  return undefined;
}

export function outcomeOfJob(finished: Finished, { limits, problem, language }: Job): Outcome {
  const { ending, output } = finished;
  const { rows } = problem.testX;
  if (ending.kind !== 'answered' || ending.frame.kind !== FRAME.predictions) {
    return failureOf(finished, { limits, rows, howToDefine: HOW_TO_DEFINE[language] });
  }
  const [cpuMs = NaN] = doubles(ending.frame.body.subarray(0, 8));
  if (!Number.isFinite(cpuMs) || cpuMs < 0) return failed(GARBLED, output, 0);
  const predictions = doubles(ending.frame.body.subarray(8));
  const complaint = cpuMs > limits.cpuMs ? tooSlow(limits) : checkPredictions(predictions, rows);
  return complaint ? failed(complaint, output, cpuMs) : { verdict: 'ok', predictions, output, cpuMs };
}

export function outcomeOfCall(finished: Finished, limits: JobLimits): { verdict: 'ok'; value: unknown } | Failed {
  const { ending } = finished;
  return ending.kind === 'answered' && ending.frame.kind === FRAME.value
    ? { verdict: 'ok', value: parseJson(ending.frame.body) }
    : failureOf(finished, { limits, rows: 0, howToDefine: 'Define it at the top level.' });
}
