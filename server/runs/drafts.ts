import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { only, type Queries } from '../../db/client';
import { drafts } from '../../db/schema';
import { keyedHash } from '../accounts/settings';
import type { Arena } from '../arena';

export type Draft = typeof drafts.$inferSelect;

export function draftPlace(tournamentId: string | null | undefined): string {
  return tournamentId ?? 'practice';
}

/** The drafts of these accounts, the one edited last first. */
export function findDrafts(
  db: Queries,
  userIds: string[],
  labId: string,
  tournamentId: string | null | undefined,
): Promise<Draft[]> {
  return db
    .select()
    .from(drafts)
    .where(and(inArray(drafts.userId, userIds), eq(drafts.labId, labId), eq(drafts.place, draftPlace(tournamentId))))
    .orderBy(desc(drafts.editedAt));
}

/**
 * Returns the draft that is stored afterwards. An edit that was held up on a laptop without a connection doesn't
 * replace a later one from another computer.
 */
export async function storeDraft(db: Queries, draft: Draft): Promise<Draft> {
  return only(
    await db
      .insert(drafts)
      .values(draft)
      .onConflictDoUpdate({
        target: [drafts.userId, drafts.labId, drafts.place, drafts.language],
        set: {
          code: sql`case when ${drafts.editedAt} <= excluded.edited_at then excluded.code else ${drafts.code} end`,
          editedAt: sql`greatest(${drafts.editedAt}, excluded.edited_at)`,
        },
      })
      .returning(),
  );
}

/** What an account's drafts are sealed with in a browser, so that its next user can't read them. */
export function draftKey(arena: Arena, userId: string): Promise<string> {
  return keyedHash(arena, `drafts of ${userId}`);
}
