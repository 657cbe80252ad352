import { z } from 'zod';
import { CLASS_ROLES } from '../rules/roles';

/** A student as a file describes them. Whatever the file lacks is empty. */
export const rosterPerson = z.object({
  name: z.string(),
  studentId: z.string(),
  login: z.string(),
  email: z.string(),
  lmsId: z.string(),
  section: z.string(),
});

export const gradeItem = z.object({
  id: z.string(),
  kind: z.enum(['tournament', 'checkpoint']),
  title: z.string(),
  maximum: z.number(),
  state: z
    .enum(['final', 'unpublished', 'unsettled', 'withheld'])
    .describe('`unsettled` and `withheld` have no grades to show: not yet to anyone, and not yet to this reader'),
});

export const gradePart = z.object({
  title: z.string(),
  points: z.number(),
  path: z.string().nullable().describe('The page of the work that earned them'),
  overridden: z.boolean(),
});

export const gradeCell = z.object({
  status: z
    .enum(['graded', 'disqualified', 'absent', 'excused', 'pending', 'unclaimed'])
    .describe('`unclaimed` is a roster entry with no account, whose owner may well have played'),
  points: z.number().nullable().describe('A number only when graded or disqualified'),
  parts: z.array(gradePart).describe('The labs of a tournament, or an attempt at a checkpoint'),
});

export const gradeRow = rosterPerson.extend({
  id: z.string().describe("The account's id, or else the roster entry's"),
  userId: z.string().nullable(),
  entryId: z.string().nullable(),
  handle: z.string().nullable(),
  dropped: z.boolean(),
  grades: z.array(gradeCell).describe('In the order of the items'),
});

export const gradebook = z.object({
  role: z.enum(CLASS_ROLES),
  items: z.array(gradeItem).describe('The columns'),
  rows: z.array(gradeRow),
});
