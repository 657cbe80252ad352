import { z } from 'zod';
import { LIMITS } from '../rules/limits';
import { gradebook } from './gradebook';
import { csvFile, id, nothing, requiredText, slug, text, type Protocol } from './spec';

const ofClass = z.object({ classId: id });
const ofSubmission = z.object({ submissionId: id });

/** Beside a file, the rest of the input travels in the query string. */
const flag = z.union([z.boolean(), z.stringbool()]).default(false);

const withFile = ofClass.extend({
  file: z
    .instanceof(Uint8Array, { error: 'must be sent as the body of the request' })
    .refine(({ length }) => length <= LIMITS.rosterBytes, `is over the limit of ${LIMITS.rosterBytes / 2 ** 20} MB`),
  encoding: requiredText(40).optional(),
});

const rosterFile = withFile.extend({ addOnly: flag });

const filling = withFile.extend({
  item: slug,
  column: z.coerce.number().int().min(1).optional().describe("The file's column, from 1"),
  outOf: z.coerce.number().min(0.01).max(1e6).optional().describe("In place of the file's own maximum"),
  absentAsZero: flag,
});

export const gradeProtocol = {
  'roster:get': { summary: "A class's roster, and the students who have no entry", input: ofClass },
  'roster:preview': {
    summary: 'Whom importing a roster would add, keep and drop',
    input: rosterFile,
    route: 'POST /api/classes/{classId}/roster/preview',
    upload: true,
  },
  'roster:import': {
    summary: 'Import a roster from an LMS export or a plain list. Claims and work are kept',
    input: rosterFile,
    route: 'POST /api/classes/{classId}/roster',
    upload: true,
  },
  'roster:mine': { summary: 'Whether you have a roster entry to claim', input: ofClass },
  'roster:claim': {
    summary: 'Claim your roster entry, with your name and your student ID, username or email address',
    input: ofClass.extend({ name: text(80), rosterId: text(254).default('') }),
  },
  'roster:link': {
    summary: 'Link roster entries to students by hand',
    input: ofClass.extend({
      links: z
        .array(z.object({ entryId: id, userId: id }))
        .min(1)
        .max(LIMITS.rosterPeople),
    }),
  },
  'roster:unlink': { summary: 'Undo the link of a roster entry', input: ofClass.extend({ entryId: id }) },

  'grades:get': {
    summary: 'The gradebook; for a student, their own published grades',
    input: ofClass,
    output: gradebook,
    route: 'GET /api/classes/{classId}/grades',
  },
  'grades:excuse': {
    summary: 'Excuse a row of the gradebook from a tournament or a checkpoint, or undo that',
    input: ofClass.extend({ rowId: id, item: slug, excused: z.boolean() }),
  },
  'grades:csv': {
    summary: 'The gradebook as CSV, without the tournaments that are not settled',
    input: ofClass,
    output: csvFile,
    route: 'GET /api/classes/{classId}/grades.csv',
  },
  'grades:fill-preview': {
    summary: 'What filling one column of an LMS file would write, and who would be left out',
    input: filling,
    route: 'POST /api/classes/{classId}/grades/fill/preview',
    upload: true,
  },
  'grades:fill': {
    summary: 'An LMS file with one column filled in',
    input: filling,
    route: 'POST /api/classes/{classId}/grades/fill',
    upload: true,
  },

  'submission:about': {
    summary: 'Whose a submission is, where it was made, and whether it counts',
    input: ofSubmission,
  },
  'comment:list': { summary: "Staff's comments on a submission. Yours are then marked as read", input: ofSubmission },
  'comment:add': {
    summary: 'Comment on a submission, and tell its author',
    input: ofSubmission.extend({ text: requiredText(4_000) }),
  },
  'comment:delete': {
    summary: 'Delete a comment: your own or, for an instructor, any',
    input: z.object({ commentId: id }),
  },
  'comment:unread': { summary: 'Your submissions with comments that you have not read', input: nothing },
} satisfies Protocol;
