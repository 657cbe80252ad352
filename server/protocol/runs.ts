import { z } from 'zod';
import { VERDICTS } from '../rules/verdicts';
import { grade, labSummary, labView } from './labs';
import { code, id, language, nothing, place, storable, text, type Protocol } from './spec';

export /** What a player learns of a judging. The score is on live rows. */
const feedback = z.object({
  verdict: z.enum(VERDICTS),
  score: z.number().nullable(),
  points: z.number().nullable(),
  gold: z.boolean(),
  error: z.string().optional(),
  line: z.number().optional(),
  output: z.string().optional(),
});
export type Feedback = z.infer<typeof feedback>;

const submission = feedback.extend({
  id: z.string(),
  number: z.number().describe('From 1, in order of receipt'),
  key: z.string().nullable().describe('Null on a draft that was submitted when time ran out'),
  language,
  note: z.string(),
  receivedAt: z.number(),
  usedShare: z.number(),
});
export type SubmissionView = z.infer<typeof submission>;

const run = z.object({
  id: z.string(),
  lab: z.string(),
  tournament: z.string().nullable(),
  phase: z.enum(['running', 'paused', 'over']),
  startedAt: z.number(),
  remainingMs: z.number(),
  allowanceMs: z.number(),
  submissionsLeft: z.number(),
  submissions: z.array(submission).describe('Only the latest carries its output'),
  pickedId: z.string().nullable(),
  countingId: z.string().nullable(),
  settled: z.boolean().describe('Over, with the last draft collected and everything judged'),
  published: z.boolean(),
  live: grade.nullable(),
  final: grade.nullable().describe('Null until published, and for a lab with no final rows'),
});
export type RunView = z.infer<typeof run>;

const ofRun = z.object({ runId: id });

export const runProtocol = {
  'lab:list': {
    summary: 'The labs that you can play, with your best result',
    input: nothing,
    output: z.object({ labs: z.array(labSummary) }),
    route: 'GET /api/labs',
  },
  'lab:get': {
    summary: 'A lab: its marks, lesson, starter and first rows',
    input: place,
    output: z.object({ lab: labView }),
    route: 'GET /api/labs/{lab}',
  },
  'lab:try': {
    summary: 'Cross-validate code on the training rows. Never counted',
    input: place.extend({
      language,
      code,
      coachKey: text(64).optional().describe('Asks for the coach, whose `coach:report` pushes carry this key'),
    }),
  },
  'draft:save': {
    summary: 'Save what is in the editor, unless a later edit is saved already',
    input: place.extend({ language, code, editedAgoMs: z.number().min(0).max(1e11).default(0) }),
  },
  'run:current': {
    summary: 'Your latest run of a lab, your earlier ones and your drafts',
    input: place,
    output: z.object({ run: run.nullable() }),
  },
  'run:start': {
    summary: 'Start the clock. While that run lasts, the same run again',
    input: place,
    output: z.object({ run }),
  },
  'run:get': {
    summary: 'A run and its submissions',
    input: ofRun,
    output: z.object({ run }),
    route: 'GET /api/runs/{runId}',
  },
  'run:submit': {
    summary: 'Submit code. Sending the same key again returns the first receipt',
    input: ofRun.extend({
      key: storable.max(64, 'may have at most 64 characters'),
      language,
      code,
      note: text(500).default(''),
    }),
    output: z.object({ submissionId: z.string() }),
  },
  'run:pick': {
    summary: 'Choose the submission that counts; null goes back to the best on live rows',
    input: ofRun.extend({ submissionId: id.nullable() }),
    output: nothing,
  },
  'run:finish': {
    summary: 'End a run. Answers once nothing is pending',
    input: ofRun,
    output: z.object({ final: grade.nullable(), run }),
  },
  'submission:get': {
    summary: 'A submission with its code and output',
    input: z.object({ submissionId: id }),
    output: z.object({ submission: submission.extend({ runId: z.string(), code: z.string() }) }),
    route: 'GET /api/submissions/{submissionId}',
  },
} satisfies Protocol;
