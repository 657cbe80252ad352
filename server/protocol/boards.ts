import { z } from 'zod';
import { METRIC_NAMES } from '../rules/metrics';
import { id, slug, type Protocol } from './spec';

const row = z.object({
  id: z.string().describe('Stays the same while the row moves'),
  rank: z.number(),
  name: z.string(),
  points: z.number(),
  score: z.number().nullable().describe('Null on a board of several labs'),
  golds: z.number(),
  provisional: z.boolean().describe('Rests on a live score'),
  pending: z.number().optional().describe('Submissions made behind a freeze'),
});
export type BoardRow = z.infer<typeof row>;

const board = z.object({
  lab: z.string().nullable(),
  tournament: z.string().nullable(),
  version: z.number().describe('Grows with each change'),
  metric: z.enum(METRIC_NAMES).nullable(),
  rule: z.string(),
  entrants: z.number(),
  rows: z.array(row),
});
export type Board = z.infer<typeof board>;

const you = z.object({
  lab: z.string().nullable(),
  tournament: z.string().nullable(),
  rowId: z.string().nullable().describe('Null while you are not on the board'),
  rows: z.array(row).describe('Your row between its neighbours'),
  gap: z.object({ points: z.number(), score: z.number().nullable() }).nullable().describe('To the row above'),
});
export type YourPlace = z.infer<typeof you>;

const which = z.object({ lab: slug.nullish(), tournament: id.nullish() });
export type WhichBoard = z.infer<typeof which>;

export const boardProtocol = {
  'board:watch': {
    summary:
      "A board's leading rows: a lab's, a tournament's, or with neither the overall one. A socket then follows it",
    input: which,
    output: z.object({ board, you: you.nullable() }),
    route: 'GET /api/board',
  },
  'board:unwatch': { summary: 'Stop following a board', input: which },
} satisfies Protocol;
