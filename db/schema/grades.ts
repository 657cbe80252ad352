import { index, jsonb, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import { users } from './accounts';
import { classes } from './classes';
import { instant } from './columns';
import { submissions } from './runs';

/** A student as the institution knows them. Work belongs to the account, so nothing done to an entry can lose any. */
export const rosterEntries = pgTable(
  'roster_entries',
  {
    id: uuid().primaryKey().defaultRandom(),
    classId: uuid()
      .notNull()
      .references(() => classes.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    /** The name without differences of case, accents or word order. */
    nameKey: text().notNull(),
    studentId: text().notNull(),
    login: text().notNull(),
    email: text().notNull(),
    /** Canvas's own number for the person, which students don't know. */
    lmsId: text().notNull(),
    section: text().notNull(),
    userId: uuid().references(() => users.id, { onDelete: 'set null' }),
    linkedBy: text().$type<'student' | 'email' | 'staff'>(),
    /** Accounts whose link staff have undone. Only staff can make it again. */
    barredIds: jsonb().$type<string[]>().notNull().default([]),
    /** When an import no longer had them. */
    droppedAt: instant(),
  },
  (table) => [unique().on(table.classId, table.userId)],
);

/** Someone with no account is excused by their roster entry. */
export const excuses = pgTable(
  'excuses',
  {
    classId: uuid()
      .notNull()
      .references(() => classes.id, { onDelete: 'cascade' }),
    /** A tournament's id, or a checkpoint's. */
    item: text().notNull(),
    userId: uuid().references(() => users.id, { onDelete: 'cascade' }),
    entryId: uuid().references(() => rosterEntries.id, { onDelete: 'cascade' }),
  },
  (table) => [
    unique().on(table.classId, table.item, table.userId),
    unique().on(table.classId, table.item, table.entryId),
  ],
);

export const comments = pgTable(
  'comments',
  {
    id: uuid().primaryKey().defaultRandom(),
    submissionId: uuid()
      .notNull()
      .references(() => submissions.id, { onDelete: 'cascade' }),
    authorId: uuid().references(() => users.id, { onDelete: 'set null' }),
    text: text().notNull(),
    at: instant().notNull(),
  },
  (table) => [index().on(table.submissionId)],
);

export const unreadComments = pgTable(
  'unread_comments',
  {
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    commentId: uuid()
      .notNull()
      .references(() => comments.id, { onDelete: 'cascade' }),
  },
  (table) => [primaryKey({ columns: [table.userId, table.commentId] })],
);
