import { index, integer, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { Role } from '../../server/rules/roles';
import { instant } from './columns';

export const users = pgTable('users', {
  id: uuid().primaryKey().defaultRandom(),
  handle: text().notNull(),
  /** The handle without differences of case or width, so that nobody passes for somebody else. */
  handleKey: text().notNull().unique('users_handle_key'),
  passwordHash: text(),
  /** In lower case, and only if the sign-on provider has verified it. It identifies no account. */
  email: text(),
  role: text().$type<Role>().notNull(),
  /** A sign-in cookie is good only while it carries this number. */
  signInEpoch: integer().notNull().default(0),
  createdAt: instant().notNull(),
});

/** Who an account is at an OpenID Connect provider. */
export const identities = pgTable(
  'identities',
  {
    issuer: text().notNull(),
    subject: text().notNull(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
  },
  (table) => [primaryKey({ columns: [table.issuer, table.subject] }), unique().on(table.userId, table.issuer)],
);

export const apiTokens = pgTable(
  'api_tokens',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    hash: text().notNull().unique(),
    label: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.userId)],
);

/** Secrets that work once: to create the admin, to set a new password, or to sign in just after either. */
export const oneTimeSecrets = pgTable('one_time_secrets', {
  hash: text().primaryKey(),
  purpose: text().$type<'admin' | 'reset' | 'ticket'>().notNull(),
  userId: uuid().references(() => users.id, { onDelete: 'cascade' }),
  expiresAt: instant().notNull(),
});

/** How much of a per-minute allowance has been used. Shared, so that a limit holds across nodes. */
export const rates = pgTable('rates', {
  key: text().primaryKey(),
  since: instant().notNull(),
  count: integer().notNull(),
});
