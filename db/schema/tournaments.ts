import { boolean, doublePrecision, index, integer, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { Pause } from '../../server/rules/clock';
import { users } from './accounts';
import { classes } from './classes';
import { instant } from './columns';
import { draws, labs } from './labs';

/** There is no status column: the phase is worked out from these times. The id is the spectators' unguessable link. */
export const tournaments = pgTable(
  'tournaments',
  {
    id: uuid().primaryKey().defaultRandom(),
    classId: uuid()
      .notNull()
      .references(() => classes.id, { onDelete: 'cascade' }),
    title: text().notNull(),
    mode: text().$type<'race' | 'window'>().notNull(),
    graded: boolean().notNull(),
    teams: boolean().notNull(),
    hints: boolean().notNull(),
    coach: boolean().notNull(),
    submissionCap: integer().notNull(),
    freezeMs: doublePrecision().notNull(),
    timeZone: text().notNull(),
    /** The standard time that playing every lab takes. */
    playMs: doublePrecision().notNull(),
    /** Both null until a race is started. */
    opensAt: instant(),
    closesAt: instant(),
    pauses: jsonb().$type<Pause[]>().notNull().default([]),
    addedMs: doublePrecision().notNull().default(0),
    /** The freeze and the standard end as they stood, if time was added when they already hid a submission. */
    heldFreezeAt: instant(),
    heldEndAt: instant(),
    /** When the host stopped every clock. */
    endedAt: instant(),
    /** How many steps of the reveal have been shown; null until it begins. */
    revealStep: integer(),
    /** Whose results each step shows. Fixed when the reveal begins, so that a correction can't bring one forward. */
    revealOrder: jsonb().$type<string[][]>().notNull().default([]),
    publishedAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.classId)],
);

export const tournamentLabs = pgTable(
  'tournament_labs',
  {
    tournamentId: uuid()
      .notNull()
      .references(() => tournaments.id, { onDelete: 'cascade' }),
    labId: uuid()
      .notNull()
      .references(() => labs.id),
    drawId: uuid()
      .notNull()
      .references(() => draws.id),
    /** A rejudge that is prepared and not yet applied. */
    nextDrawId: uuid().references(() => draws.id),
    /** What undoing the last rejudge goes back to. */
    previousDrawId: uuid().references(() => draws.id),
    position: integer().notNull(),
    limitMs: doublePrecision().notNull(),
    voided: boolean().notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.tournamentId, table.labId] })],
);

export const entrants = pgTable(
  'entrants',
  {
    id: uuid().primaryKey().defaultRandom(),
    tournamentId: uuid()
      .notNull()
      .references(() => tournaments.id, { onDelete: 'cascade' }),
    /** A make-up and a rehearsal run on their own clocks, whatever the schedule says. */
    kind: text().$type<'player' | 'make-up' | 'rehearsal'>().notNull(),
    teamName: text(),
    /** Copied from the class, so that a later change there leaves a finished tournament alone. */
    multiplier: doublePrecision().notNull(),
    addedMs: doublePrecision().notNull().default(0),
    disqualified: boolean().notNull().default(false),
  },
  (table) => [index().on(table.tournamentId)],
);

export const entrantMembers = pgTable(
  'entrant_members',
  {
    tournamentId: uuid()
      .notNull()
      .references(() => tournaments.id, { onDelete: 'cascade' }),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    entrantId: uuid()
      .notNull()
      .references(() => entrants.id, { onDelete: 'cascade' }),
    warmedUp: boolean().notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.tournamentId, table.userId] }), index().on(table.entrantId)],
);

/** An announcement has no asker; a question has no answer until staff give one. */
export const messages = pgTable(
  'messages',
  {
    id: uuid().primaryKey().defaultRandom(),
    tournamentId: uuid()
      .notNull()
      .references(() => tournaments.id, { onDelete: 'cascade' }),
    askerId: uuid().references(() => users.id, { onDelete: 'cascade' }),
    question: text(),
    answer: text(),
    toAll: boolean().notNull().default(false),
    at: instant().notNull(),
  },
  (table) => [index().on(table.tournamentId)],
);

/** Points that an instructor has set by hand, in place of an entrant's final points on one lab. */
export const overrides = pgTable(
  'overrides',
  {
    entrantId: uuid()
      .notNull()
      .references(() => entrants.id, { onDelete: 'cascade' }),
    labId: uuid()
      .notNull()
      .references(() => labs.id),
    points: doublePrecision().notNull(),
    reason: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.entrantId, table.labId] })],
);
