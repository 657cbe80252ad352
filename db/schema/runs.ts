import { sql } from 'drizzle-orm';
import {
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Result } from '../../server/rules/results';
import type { Language, Verdict } from '../../server/rules/verdicts';
import { users } from './accounts';
import { instant } from './columns';
import { draws, labs } from './labs';
import { entrants, tournaments } from './tournaments';

export const runs = pgTable(
  'runs',
  {
    id: uuid().primaryKey().defaultRandom(),
    labId: uuid()
      .notNull()
      .references(() => labs.id),
    /** The draw whose judgings count. A rejudge moves it. */
    drawId: uuid()
      .notNull()
      .references(() => draws.id),
    /** A practice run has a user; a tournament's run has a tournament and an entrant. */
    userId: uuid().references(() => users.id, { onDelete: 'cascade' }),
    tournamentId: uuid().references(() => tournaments.id, { onDelete: 'cascade' }),
    entrantId: uuid().references(() => entrants.id, { onDelete: 'cascade' }),
    startedAt: instant().notNull(),
    limitMs: doublePrecision().notNull(),
    /** When the player ended it early. */
    finishedAt: instant(),
    pickedId: uuid(),
    /** Goes up with each submission and on closing, so that a decision made on stale counts fails to be stored. */
    revision: integer().notNull().default(0),
    /** When the last draft was collected. */
    closedAt: instant(),
    /** No later than when the run next needs attention; null once it is closed and fully judged. */
    checkAt: instant(),
    /** A settled practice run's result, so that the open boards needn't read every submission ever made. */
    result: jsonb().$type<Result>(),
  },
  (table) => [
    index().on(table.userId, table.labId, table.startedAt),
    index().on(table.tournamentId),
    uniqueIndex().on(table.entrantId, table.labId),
    index()
      .on(table.checkAt)
      .where(sql`check_at is not null`),
  ],
);

/** Never changed once written. */
export const submissions = pgTable(
  'submissions',
  {
    id: uuid().primaryKey().defaultRandom(),
    runId: uuid()
      .notNull()
      .references(() => runs.id, { onDelete: 'cascade' }),
    userId: uuid().references(() => users.id, { onDelete: 'set null' }),
    /** The client's key for retries; null on a draft that was submitted for the player. */
    key: text(),
    /** Breaks ties between equal times of receipt. */
    revision: integer().notNull(),
    language: text().$type<Language>().notNull(),
    code: text().notNull(),
    note: text().notNull(),
    receivedAt: instant().notNull(),
    /** The share of the entrant's own allowance that had been used on receipt. */
    usedShare: doublePrecision().notNull(),
  },
  (table) => [unique().on(table.runId, table.key)],
);

/** The key makes recording idempotent: however often a job runs, a submission has one verdict on a draw. */
export const judgings = pgTable(
  'judgings',
  {
    submissionId: uuid()
      .notNull()
      .references(() => submissions.id, { onDelete: 'cascade' }),
    // Not a foreign key: every judging of a class would lock the same row of draws.
    drawId: uuid().notNull(),
    verdict: text().$type<Exclude<Verdict, 'queued'>>().notNull(),
    live: doublePrecision(),
    final: doublePrecision(),
    error: text(),
    line: integer(),
    output: text().notNull(),
    cpuMs: doublePrecision().notNull(),
    /** The language and libraries that ran the code. */
    versions: jsonb().$type<Record<string, string>>().notNull(),
    judgedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.submissionId, table.drawId] })],
);

export const drafts = pgTable(
  'drafts',
  {
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    labId: uuid()
      .notNull()
      .references(() => labs.id, { onDelete: 'cascade' }),
    /** A tournament's id, or `practice`. */
    place: text().notNull(),
    language: text().$type<Language>().notNull(),
    code: text().notNull(),
    editedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.labId, table.place, table.language] })],
);
