import { and, eq } from 'drizzle-orm';
import type { Queries } from '../../../db/client';
import { members, rosterEntries, users } from '../../../db/schema';
import { isStudent } from '../../checkpoints/completion';

export type Entry = typeof rosterEntries.$inferSelect;

export interface Student {
  userId: string;
  handle: string;
  /** As they typed it. */
  name: string;
  /** Verified by single sign-on. */
  email: string | null;
}

export function loadEntries(db: Queries, classId: string, onlyUserId?: string): Promise<Entry[]> {
  return db
    .select()
    .from(rosterEntries)
    .where(and(eq(rosterEntries.classId, classId), onlyUserId ? eq(rosterEntries.userId, onlyUserId) : undefined))
    .orderBy(rosterEntries.name, rosterEntries.id);
}

export function loadStudents(db: Queries, classId: string, onlyUserId?: string): Promise<Student[]> {
  return db
    .select({ userId: members.userId, handle: users.handle, name: members.name, email: users.email })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(and(eq(members.classId, classId), isStudent, onlyUserId ? eq(members.userId, onlyUserId) : undefined))
    .orderBy(users.handleKey);
}
