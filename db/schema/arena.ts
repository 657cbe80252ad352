import { boolean, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { SandboxStatus } from '../../server/sandbox/types';
import { instant } from './columns';

/** One row, made on the first start. */
export const arenaSettings = pgTable('arena_settings', {
  only: boolean().primaryKey().default(true),
  signInSecret: text().notNull(),
  openSignUp: boolean().notNull().default(true),
});

/** The running processes. Each refreshes its own row; a row that goes stale is a dead node. */
export const nodes = pgTable('nodes', {
  id: uuid().primaryKey(),
  seenAt: instant().notNull(),
  /** Null on a node that doesn't judge. */
  judge: jsonb().$type<{ hold: string; queuePool: string | null; sandbox: SandboxStatus }>(),
  /** The accounts that have a socket on this node. */
  online: uuid().array().notNull().default([]),
});
