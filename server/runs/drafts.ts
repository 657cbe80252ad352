import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { drafts } from '../../db/schema';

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

/** An edit that was held up on a laptop without a connection doesn't replace a later one from another computer. */
export async function storeDraft(db: Queries, draft: Draft): Promise<void> {
  await db
    .insert(drafts)
    .values(draft)
    .onConflictDoUpdate({
      target: [drafts.userId, drafts.labId, drafts.place, drafts.language],
      set: { code: draft.code, editedAt: draft.editedAt },
      setWhere: sql`${drafts.editedAt} <= excluded.edited_at`,
    });
}
