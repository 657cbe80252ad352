import { z } from 'zod';
import { CLASS_ROLES } from '../rules/roles';
import { handle, password } from './accounts';
import { id, nothing, requiredText, text, type Protocol } from './spec';

const ofClass = z.object({ classId: id });
const ofMember = ofClass.extend({ userId: id });

/** As people type it from a projector: any case, with or without spaces and dashes. */
const joinCode = requiredText(20).transform((code) => code.toUpperCase().replace(/[\s-]/g, ''));

export const classSummary = z.object({
  id: z.string(),
  name: z.string(),
  role: z.enum(CLASS_ROLES),
  students: z.number(),
});

export const tournamentSummary = z.object({
  id: z.string(),
  title: z.string(),
  mode: z.enum(['race', 'window']),
  graded: z.boolean(),
  timeZone: z.string(),
});

export const classProtocol = {
  'class:list': {
    summary: 'Your classes',
    input: nothing,
    output: z.object({ classes: z.array(classSummary) }),
    route: 'GET /api/classes',
  },
  'class:create': { summary: 'Make a class', input: z.object({ name: requiredText(80) }) },
  'class:get': {
    summary: 'A class and its tournaments; for staff, its people too',
    input: ofClass,
    output: z.object({
      class: classSummary.pick({ id: true, name: true }).extend({ tournaments: z.array(tournamentSummary) }),
    }),
    route: 'GET /api/classes/{classId}',
  },
  'class:update': {
    summary: 'Open or close joining, replace the join code, or rename the class',
    input: ofClass.extend({
      name: requiredText(80).optional(),
      joining: z.boolean().optional(),
      newCode: z.boolean().optional(),
    }),
  },
  'class:log': {
    summary: 'What staff have done, the latest first',
    input: ofClass.extend({ tournament: id.optional() }),
  },
  'class:peek': { summary: 'The class that a join code is for', input: z.object({ code: joinCode }) },
  'class:join': {
    summary: 'Join a class. With a handle and a password, create the account in the same step',
    input: z.object({
      code: joinCode,
      name: text(80).default(''),
      rosterId: text(254).default('').describe('A student ID, username or email address, to claim a roster entry with'),
      account: z.object({ handle, password }).optional(),
    }),
  },
  'member:anonymous': {
    summary: "Hide or show your handle on this class's public boards",
    input: ofClass.extend({ anonymous: z.boolean() }),
  },
  'member:set-role': {
    summary: 'Add an assistant or instructor by handle, or make one a student again',
    input: ofClass.extend({ handle, role: z.enum(CLASS_ROLES) }),
  },
  'member:rename': {
    summary: "Change a student's handle or roster name",
    input: ofMember.extend({ handle: handle.optional(), name: text(80).optional() }),
  },
  'member:remove': {
    summary: 'Remove someone, keeping their work, or undo that',
    input: ofMember.extend({ removed: z.boolean() }),
  },
  'member:reset': { summary: 'Make a one-time link with which a student sets a new password', input: ofMember },
  'member:multiplier': {
    summary: "Set a student's time multiplier",
    input: ofMember.extend({ multiplier: z.number().min(1).max(5) }),
  },
} satisfies Protocol;
