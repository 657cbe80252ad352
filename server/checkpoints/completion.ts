import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { checkpointAttempts as attempts, members, users } from '../../db/schema';
import { isPresent, requireMember } from '../accounts/membership';
import type { Arena } from '../arena';
import type { Caller, SignedIn } from '../command';
import { ok, type Answer } from '../rules/refusal';
import type { ClassRole } from '../rules/roles';
import { checkpointsFor, checkpointsOf, countChecks } from './catalogue';

/** A member whose work the class's staff may read. */
export const isStudent = and(eq(members.role, 'student'), isPresent);

/** Where one person stands on one checkpoint: their first completed attempt, or else their latest. */
export interface Completion {
  /** The attempt's page, which the student and the staff of their classes can open. */
  path: string;
  completedAt: number | null;
  checksDone: number;
  checksNeeded: number;
}

export interface ClassCompletion {
  checkpoints: { id: string; title: string; bundled: boolean; withdrawn: boolean }[];
  /** `completions` is in the order of `checkpoints`, with null for one that the student hasn't started. */
  students: { userId: string; handle: string; name: string; completions: (Completion | null)[] }[];
}

export interface CheckpointSummary {
  id: string;
  title: string;
  summary: string;
  /** The slug of the lab that it follows on the learning path. */
  after: string | null;
  bundled: boolean;
  checks: number;
  /** Yours, oldest first. */
  attempts: (Completion & { number: number; startedAt: number })[];
}

export function attemptPath(id: string): string {
  return `/checkpoints/attempts/${id}`;
}

async function listAttempts(
  db: Queries,
  where: SQL,
): Promise<{ userId: string; checkpoint: string; attempt: CheckpointSummary['attempts'][number] }[]> {
  const { id, userId, checkpoint, number, startedAt, completedAt, checksDone, checksNeeded } = attempts;
  const rows = await db
    .select({ id, userId, checkpoint, number, startedAt, completedAt, checksDone, checksNeeded })
    .from(attempts)
    .where(where)
    .orderBy(number);
  return rows.map(({ id, userId, checkpoint, ...rest }) => ({
    userId,
    checkpoint,
    attempt: { ...rest, path: attemptPath(id) },
  }));
}

/** For the gradebook and the staff's page. It checks no permission. */
export async function classCompletion(db: Queries, classId: string, onlyUserId?: string): Promise<ClassCompletion> {
  const [checkpoints, students] = await Promise.all([
    checkpointsOf(db, classId),
    db
      .select({ userId: members.userId, handle: users.handle, name: members.name })
      .from(members)
      .innerJoin(users, eq(users.id, members.userId))
      .where(and(eq(members.classId, classId), isStudent, onlyUserId ? eq(members.userId, onlyUserId) : undefined))
      .orderBy(users.handleKey),
  ]);
  const standing = new Map<string, Completion>();
  const made = await listAttempts(
    db,
    inArray(
      attempts.userId,
      students.map(({ userId }) => userId),
    ),
  );
  for (const { userId, checkpoint, attempt } of made) {
    if (!standing.get(userId + checkpoint)?.completedAt) standing.set(userId + checkpoint, attempt);
  }
  return {
    checkpoints: checkpoints.map(({ id, definition, classId, withdrawn }) => ({
      id,
      title: definition.title,
      bundled: classId === null,
      withdrawn,
    })),
    students: students.map((student) => ({
      ...student,
      completions: checkpoints.map(({ id }) => standing.get(student.userId + id) ?? null),
    })),
  };
}

export async function getCompletion(
  { db }: Arena,
  { account }: SignedIn,
  { classId }: { classId: string },
): Promise<Answer<ClassCompletion & { role: ClassRole }>> {
  const access = await requireMember(db, account, classId, 'assistant');
  return access.ok ? ok({ ...(await classCompletion(db, classId)), role: access.member.role }) : access;
}

export async function listCheckpoints(
  { db }: Arena,
  { account }: Caller,
): Promise<Answer<{ checkpoints: CheckpointSummary[] }>> {
  const [offered, made] = await Promise.all([
    checkpointsFor(db, account),
    account ? listAttempts(db, eq(attempts.userId, account.id)) : [],
  ]);
  return ok({
    checkpoints: offered.map(({ id, classId, definition: { title, summary = '', after = null, rounds } }) => ({
      ...{ id, title, summary, after, bundled: classId === null, checks: countChecks(rounds) },
      attempts: made.filter(({ checkpoint }) => checkpoint === id).map(({ attempt }) => attempt),
    })),
  });
}
