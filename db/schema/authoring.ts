import { index, integer, json, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { CheckReport } from '../../server/labs/report';
import type { LabFiles } from '../../server/labs/types';
import type { ImportChoices } from '../../server/protocol/authoring';
import { users } from './accounts';
import { bytes, instant } from './columns';
import { labs } from './labs';

/** A table that is on its way to becoming a lab. */
export const uploads = pgTable(
  'uploads',
  {
    id: uuid().primaryKey().defaultRandom(),
    ownerId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    content: bytes().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.ownerId)],
);

/** A lab as its author last saved it. It becomes a version when its check passes, and nobody plays it until then. */
export const labEdits = pgTable('lab_edits', {
  labId: uuid()
    .primaryKey()
    .references(() => labs.id, { onDelete: 'cascade' }),
  /** Goes up with every save. */
  revision: integer().notNull().default(1),
  /** The version that this edit became, or null while it is none. */
  version: integer(),
  /** Every file but data.csv. Not jsonb, which can't hold every string. */
  texts: json().$type<LabFiles>().notNull(),
  /** A corrected data.csv, gzipped; null if the current version's still applies. */
  data: bytes(),
  /** How the data was imported, which is where the import of a corrected file starts. */
  choices: json().$type<ImportChoices>().notNull().default({}),
  /** What the import did with the file. */
  notes: json().$type<string[]>().notNull().default([]),
  /** Null until this revision has been checked. */
  report: json().$type<CheckReport>(),
});
