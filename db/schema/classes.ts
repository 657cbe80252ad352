import { boolean, doublePrecision, index, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { ClassRole } from '../../server/rules/roles';
import { users } from './accounts';
import { instant } from './columns';

export const classes = pgTable('classes', {
  id: uuid().primaryKey().defaultRandom(),
  name: text().notNull(),
  joinCode: text().notNull().unique(),
  joining: boolean().notNull().default(true),
  createdAt: instant().notNull(),
});

export const members = pgTable(
  'members',
  {
    classId: uuid()
      .notNull()
      .references(() => classes.id, { onDelete: 'cascade' }),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    role: text().$type<ClassRole>().notNull(),
    /** The name on the roster, which only staff and its owner see. */
    name: text().notNull().default(''),
    multiplier: doublePrecision().notNull().default(1),
    anonymous: boolean().notNull().default(false),
    /** Added as staff by an instructor. They never chose this class, so it gets no power over their account. */
    invited: boolean().notNull().default(false),
    joinedAt: instant().notNull(),
    /** Removing someone keeps their work, so that a slip can be undone. */
    removedAt: instant(),
  },
  (table) => [primaryKey({ columns: [table.classId, table.userId] }), index().on(table.userId)],
);

export const staffActions = pgTable(
  'staff_actions',
  {
    id: uuid().primaryKey().defaultRandom(),
    classId: uuid()
      .notNull()
      .references(() => classes.id, { onDelete: 'cascade' }),
    tournamentId: uuid(),
    actorId: uuid().references(() => users.id, { onDelete: 'set null' }),
    action: text().notNull(),
    /** Who it was done to. Names are looked up on reading, so that erasing a student erases them here too. */
    subjectIds: jsonb().$type<string[]>().notNull().default([]),
    at: instant().notNull(),
  },
  (table) => [index().on(table.classId, table.at)],
);
