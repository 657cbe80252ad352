import { integer, jsonb, pgTable, text, unique, uuid, type AnyPgColumn } from 'drizzle-orm/pg-core';
import type { LabDefinition, Scores } from '../../server/labs/types';
import { users } from './accounts';
import { classes } from './classes';
import { bytes, instant } from './columns';

export const labs = pgTable('labs', {
  id: uuid().primaryKey().defaultRandom(),
  slug: text().notNull().unique(),
  /** Null for a bundled lab. */
  authorId: uuid().references(() => users.id),
  visibility: text().$type<'private' | 'class' | 'open'>().notNull(),
  /** The class that may practise it, when its visibility is `class`. */
  classId: uuid().references(() => classes.id),
  /** The number of the current version. */
  version: integer().notNull(),
  /** The secret behind the practice draw. It outlives versions, so a corrected lesson keeps its rows. */
  seed: text().notNull(),
  /** The practice draw of the current version; null until it has been drawn. */
  drawId: uuid().references((): AnyPgColumn => draws.id),
});

export const labVersions = pgTable(
  'lab_versions',
  {
    id: uuid().primaryKey().defaultRandom(),
    labId: uuid()
      .notNull()
      .references(() => labs.id, { onDelete: 'cascade' }),
    number: integer().notNull(),
    fingerprint: text().notNull(),
    definition: jsonb().$type<LabDefinition>().notNull(),
    /** The lab folder, as gzipped JSON from file name to text. */
    files: bytes().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [unique().on(table.labId, table.number)],
);

/** Never changed once written, so any node may cache it. */
export const draws = pgTable('draws', {
  id: uuid().primaryKey().defaultRandom(),
  versionId: uuid()
    .notNull()
    .references(() => labVersions.id, { onDelete: 'cascade' }),
  seed: text().notNull(),
  fingerprint: text().notNull(),
  baseline: jsonb().$type<Scores>().notNull(),
  rows: bytes().notNull(),
  createdAt: instant().notNull(),
});
