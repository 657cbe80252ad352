import { z } from 'zod';
import { METRIC_NAMES } from '../rules/metrics';
import { grade } from './labs';
import { feedback } from './runs';
import { csvFile, id, language, place, slug, type Protocol } from './spec';

const record = z.object({
  submission: z.object({
    id: z.string(),
    runId: z.string(),
    number: z.number(),
    receivedAt: z.iso.datetime(),
    note: z.string(),
  }),
  lab: z.object({ slug: z.string(), title: z.string(), version: z.number(), tournament: z.string().nullable() }),
  data: z.object({
    fingerprint: z.string().describe('The same, on this server, exactly when the rows and their split are'),
    rows: z.object({ train: z.number(), live: z.number(), final: z.number() }),
    features: z.array(z.string()),
    label: z.string(),
    trainCsv: z
      .string()
      .describe('The path of the training rows. In practice, it serves the latest version of the lab'),
  }),
  environment: z.object({
    language,
    versions: z.record(z.string(), z.string()).describe('Empty until judged'),
    seed: z.number().describe("Where the code's random numbers start"),
    limits: z.object({ cpuMs: z.number(), memoryMb: z.number() }),
  }),
  metric: z.enum(METRIC_NAMES),
  live: feedback.omit({ output: true }),
  final: grade.nullable().describe('Only for the submission that counts, once its run is published'),
  code: z.string(),
});
export type ExperimentRecord = z.infer<typeof record>;

const comparison = z.object({
  comparable: z.boolean(),
  obstacles: z.array(z.string()).describe("Why the scores can't be compared"),
  cautions: z.array(z.string()).describe('What else to bear in mind'),
  better: z.enum(['first', 'second', 'neither']).nullable().describe('On live rows; null if not comparable'),
});
export type Comparison = z.infer<typeof comparison>;

const ofSubmission = z.object({ submissionId: id });

export const recordProtocol = {
  'submission:record': {
    summary: 'What someone needs to repeat a submission',
    input: ofSubmission,
    output: z.object({ record }),
    route: 'GET /api/submissions/{submissionId}/record',
  },
  'submission:record-json': {
    summary: 'That record, as a file',
    input: ofSubmission,
    route: 'GET /api/submissions/{submissionId}/record.json',
  },
  'submission:compare': {
    summary: 'Two records, and whether their scores can be compared',
    input: ofSubmission.extend({ otherId: id }),
    output: z.object({ first: record, second: record, comparison }),
    route: 'GET /api/submissions/{submissionId}/compare/{otherId}',
  },
  'submission:list': {
    summary: 'Your latest submissions to a lab, from practice and tournaments alike',
    input: z.object({ lab: slug }),
    route: 'GET /api/labs/{lab}/submissions',
  },
  'lab:train-csv': {
    summary: 'Every training row, in the order and precision that your code gets',
    input: place,
    output: csvFile,
    route: 'GET /api/labs/{lab}/train.csv',
  },
} satisfies Protocol;
