import { z } from 'zod';
import { LIMITS } from '../rules/limits';
import { code, csvFile, id, language, requiredText, slug, type Protocol } from './spec';

const of = z.object({ tournament: id });
const ofEntrant = of.extend({ entrantId: id });
const ofLab = of.extend({ lab: slug });

/** Wall time in the tournament's zone, such as `2027-03-01T09:30`, or an instant with its offset. */
const localTime = requiredText(40).nullish();
const minutes = z.number().min(0.05).max(10_080);

const tournamentSettings = z.object({
  title: requiredText(120),
  labs: z.array(slug).min(1, 'must name at least one lab').max(12),
  mode: z.enum(['race', 'window']).default('race'),
  /** In a race, for all labs together; in a window, for each. By default, what the labs say. */
  minutes: minutes.nullish(),
  timeZone: requiredText(60).default('UTC'),
  /** For a window. */
  opensAt: localTime,
  closesAt: localTime,
  /** A graded tournament takes private labs only, since the solutions of the others are public. */
  graded: z.boolean().default(false),
  teams: z.boolean().default(false),
  hints: z.boolean().default(true),
  coach: z.boolean().default(true),
  submissionCap: z.int().min(1).max(LIMITS.submissionsPerRun).default(LIMITS.submissionsPerRun),
  /** How long before the end the public board stops moving. */
  freezeMinutes: z.number().min(0).max(10_080).default(0),
});
export type TournamentSettings = z.infer<typeof tournamentSettings>;

const labResult = z.object({
  lab: z.string(),
  points: z.number().nullable(),
  score: z.number().nullable(),
  livePoints: z.number().nullable(),
  liveScore: z.number().nullable(),
  gold: z.boolean(),
  submissionId: z.string().nullable(),
  override: z.string().nullable().describe('The reason, if the points were set by hand'),
});

const studentResult = z.object({
  userId: z.string(),
  handle: z.string(),
  name: z.string(),
  entrantId: z.string(),
  team: z.string().nullable(),
  status: z.enum(['played', 'make-up', 'make-up pending', 'absent', 'disqualified']),
  rank: z.number().nullable(),
  points: z.number().nullable().describe('Null when absent or pending, which is not the same as zero'),
  labs: z.array(labResult),
});
export type StudentResult = z.infer<typeof studentResult>;

export const tournamentProtocol = {
  'tournament:create': {
    summary: 'Make a tournament, with a fresh draw of each generated lab',
    input: tournamentSettings.extend({ classId: id }),
  },
  'tournament:settings': { summary: "A tournament's settings, as tournament:update takes them", input: of },
  'tournament:update': {
    summary: "Change a tournament that hasn't opened",
    input: tournamentSettings.extend(of.shape),
  },
  'tournament:clone': {
    summary: 'Copy a tournament to a class, with fresh draws. A window needs new times',
    input: of.extend({ classId: id, title: requiredText(120).optional(), opensAt: localTime, closesAt: localTime }),
  },
  'tournament:delete': { summary: 'Delete a tournament to which no student has submitted', input: of },
  'tournament:teams': {
    summary: 'Set the teams, until the tournament opens. Students in none play alone',
    input: of.extend({
      teams: z.array(z.object({ name: requiredText(32), userIds: z.array(id).min(1).max(20) })).max(1_000),
    }),
  },

  'tournament:get': { summary: "An entrant's view: the rules, your clocks and the messages", input: of },
  'tournament:warm-up': {
    summary: 'Run code that should double each row, to prove that you can submit',
    input: of.extend({ language, code }),
  },
  'tournament:ask': { summary: 'Ask the staff a question', input: of.extend({ question: requiredText(1_000) }) },
  'tournament:watch': { summary: "The spectators' and the projector's view. A socket then follows it", input: of },
  'tournament:unwatch': { summary: 'Stop following a tournament and its console', input: of },
  'tournament:debrief': { summary: 'Live against final for every entrant, once published', input: of },

  'tournament:console': { summary: "The staff's view. A socket then follows it", input: of },
  'tournament:entrant': { summary: "An entrant's runs and drafts", input: ofEntrant },
  'tournament:start': { summary: 'Start a race, or open a window early', input: of },
  'tournament:pause': { summary: 'Pause or resume every clock', input: of.extend({ paused: z.boolean() }) },
  'tournament:add-time': {
    summary: 'Add time for one entrant, or for all',
    input: of.extend({ minutes, entrantId: id.optional() }),
  },
  'tournament:end': { summary: 'Stop every clock now', input: of },
  'tournament:announce': { summary: 'Tell every entrant something', input: of.extend({ text: requiredText(1_000) }) },
  'tournament:answer': {
    summary: 'Answer a question, privately or to all',
    input: of.extend({ messageId: id, answer: requiredText(1_000), toAll: z.boolean() }),
  },
  'tournament:disqualify': {
    summary: 'Disqualify an entrant, or undo that',
    input: ofEntrant.extend({ disqualified: z.boolean() }),
  },
  'tournament:make-up': {
    summary: 'Let a student who was absent play on a clock of their own',
    input: of.extend({ userId: id }),
  },
  'tournament:rehearse': {
    summary: 'Begin a fresh rehearsal as a student, outside the results, or end it',
    input: of.extend({ rehearsing: z.boolean() }),
  },
  'tournament:reveal': {
    summary: 'Show the board after this many steps of the reveal, from 0',
    input: of.extend({ step: z.int().min(0) }),
  },
  'tournament:publish': { summary: 'Show everyone the final results. This cannot be undone', input: of },
  'tournament:results': {
    summary: "Every student's final points: for instructors once settled, for assistants once published",
    input: of,
    output: z.object({
      title: z.string(),
      published: z.boolean(),
      labs: z.array(z.object({ lab: z.string(), title: z.string(), points: z.number() })),
      results: z.array(studentResult),
    }),
    route: 'GET /api/tournaments/{tournament}/results',
  },
  'tournament:results-csv': {
    summary: 'The same results as a spreadsheet',
    input: of,
    output: csvFile,
    route: 'GET /api/tournaments/{tournament}/results.csv',
  },

  'tournament:void': {
    summary: 'Take a lab out of the results, or put it back',
    input: ofLab.extend({ voided: z.boolean() }),
  },
  'tournament:override': {
    summary: "Set an entrant's final points on a lab by hand; null points go back to the scored ones",
    input: ofLab.extend({ entrantId: id, points: z.number().min(0).nullable(), reason: requiredText(500) }),
  },
  'rejudge:prepare': {
    summary: "Judge every submission on the lab's current version, changing nothing yet",
    input: ofLab,
  },
  'rejudge:preview': { summary: 'Whose points a prepared rejudge would change', input: ofLab },
  'rejudge:apply': { summary: 'Switch to the prepared version', input: ofLab },
  'rejudge:undo': { summary: 'Switch back to the version before the last rejudge', input: ofLab },
} satisfies Protocol;
