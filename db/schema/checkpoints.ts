import { boolean, index, integer, jsonb, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { Definition } from '../../server/checkpoints/format';
import type { Sheet, Work } from '../../server/checkpoints/types';
import { users } from './accounts';
import { classes } from './classes';
import { instant } from './columns';

/** Instructors' own checkpoints. The bundled ones are read from the package. */
export const checkpoints = pgTable(
  'checkpoints',
  {
    id: uuid().primaryKey().defaultRandom(),
    classId: uuid()
      .notNull()
      .references(() => classes.id, { onDelete: 'cascade' }),
    source: text().notNull(),
    definition: jsonb().$type<Definition>().notNull(),
    withdrawn: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.classId)],
);

export const checkpointAttempts = pgTable(
  'checkpoint_attempts',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    /** A bundled checkpoint's slug, or the id of a class's own. */
    checkpoint: text().notNull(),
    /** The class that the checkpoint belongs to; null for a bundled one. */
    classId: uuid().references(() => classes.id, { onDelete: 'cascade' }),
    number: integer().notNull(),
    /** Every question as it was drawn, answers included, so a later version of the file changes nothing here. */
    sheet: jsonb().$type<Sheet>().notNull(),
    work: jsonb().$type<Work>().notNull(),
    checksDone: integer().notNull().default(0),
    checksNeeded: integer().notNull(),
    startedAt: instant().notNull(),
    completedAt: instant(),
  },
  (table) => [unique().on(table.userId, table.checkpoint, table.number)],
);
