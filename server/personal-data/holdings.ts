import { sql } from 'drizzle-orm';
import type { Queries } from '../../db/client';

export interface Holding {
  /** The columns that the person gets. Never a secret, an answer key or a score that isn't published. */
  exported: string[];
  /** Rows are deleted, or stay for other people's sake without the reference, or prevent the erasure. */
  erased: 'deleted' | 'detached' | 'prevented';
}

function holding(erased: Holding['erased'], columns: string): Holding {
  return { erased, exported: columns.split(' ') };
}

/** What export and erasure do with each column that refers to an account. A test fails while one is missing. */
export const HOLDINGS: Record<string, Holding> = {
  'api_tokens.user_id': holding('deleted', 'label created_at'),
  'checkpoint_attempts.user_id': holding('deleted', 'checkpoint number work checks_done started_at completed_at'),
  'comments.author_id': holding('detached', 'submission_id text at'),
  'drafts.user_id': holding('deleted', 'lab_id place language code edited_at'),
  'entrant_members.user_id': holding('deleted', 'tournament_id entrant_id warmed_up'),
  'excuses.user_id': holding('deleted', 'class_id item'),
  'identities.user_id': holding('deleted', 'issuer subject'),
  'labs.author_id': holding('prevented', 'id slug visibility'),
  'members.user_id': holding('deleted', 'class_id role name multiplier anonymous joined_at removed_at'),
  'messages.asker_id': holding('deleted', 'tournament_id question answer at'),
  'one_time_secrets.user_id': holding('deleted', 'purpose expires_at'),
  'roster_entries.user_id': holding('deleted', 'class_id linked_by'),
  'runs.user_id': holding('deleted', 'id lab_id started_at finished_at'),
  'staff_actions.actor_id': holding('detached', 'class_id action at'),
  'submissions.user_id': holding('detached', 'id run_id language code note received_at'),
  'unread_comments.user_id': holding('deleted', 'comment_id'),
  'uploads.owner_id': holding('deleted', 'name expires_at'),
};

export interface Reference {
  table: string;
  column: string;
  holding: Holding | undefined;
}

/** Every foreign key to `users`, as the database has them. */
export async function referencesToUsers(db: Queries): Promise<Reference[]> {
  const found = await db.execute<{ table: string; column: string }>(sql`
    select conrelid::regclass::text as table, attname as column
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where contype = 'f' and confrelid = 'users'::regclass order by 1, 2`);
  return found.map(({ table, column }) => ({ table, column, holding: HOLDINGS[`${table}.${column}`] }));
}
