import { and, eq, inArray } from 'drizzle-orm';
import { only } from '../../db/client';
import { comments, overrides, users } from '../../db/schema';
import { findMember } from '../accounts/membership';
import type { Arena } from '../arena';
import type { SignedIn } from '../command';
import { drawnLab } from '../labs/store-draws';
import type { Grade } from '../rules/points';
import { ok, type Answer } from '../rules/refusal';
import { resultOf } from '../rules/results';
import type { Account } from '../rules/roles';
import type { RunContext } from '../runs/context';
import { withAttempts } from '../runs/sheets';
import { gradeOf, isPublished, readableSubmission } from '../runs/view';

export interface AboutSubmission {
  lab: { title: string; points: number };
  tournament: { id: string; title: string; classId: string } | null;
  handles: string[];
  /** The whole run, in order of receipt. */
  siblings: { id: string; counts: boolean; commented: boolean }[];
  /** Null unless this submission counts and the reader may know its final score. */
  final: Grade | null;
  /** Points that an instructor set in place of the run's own, on the same terms. */
  overridden: number | null;
}

export async function isInstructorOf({ db }: Arena, account: Account, { tournament }: RunContext): Promise<boolean> {
  return tournament !== null && (await findMember(db, tournament.classId, account.id))?.role === 'instructor';
}

export async function aboutSubmission(
  arena: Arena,
  caller: SignedIn,
  { submissionId }: { submissionId: string },
): Promise<Answer<AboutSubmission>> {
  const found = await readableSubmission(arena, caller, submissionId);
  if (!found.ok) return found;
  const { db } = arena;
  const { run, tournament, entrant, userIds } = found;
  const [lab, sheet, players, isInstructor, [override]] = await Promise.all([
    drawnLab(arena, run.drawId),
    withAttempts(db, [run]).then(only),
    db.select({ handle: users.handle }).from(users).where(inArray(users.id, userIds)),
    isInstructorOf(arena, caller.account, found),
    entrant
      ? db
          .select()
          .from(overrides)
          .where(and(eq(overrides.entrantId, entrant.id), eq(overrides.labId, run.labId)))
      : [],
  ]);
  const ids = sheet.attempts.map(({ id }) => id);
  const commented = await db
    .select({ id: comments.submissionId })
    .from(comments)
    .where(inArray(comments.submissionId, ids));
  const result = resultOf('final', lab, sheet);
  const mayKnow = isPublished(found) || (isInstructor && run.checkAt === null);
  return ok({
    lab: { title: lab.spec.title, points: lab.spec.points },
    tournament: tournament && { id: tournament.id, title: tournament.title, classId: tournament.classId },
    handles: players.map(({ handle }) => handle),
    siblings: ids.map((id) => ({
      id,
      counts: id === result?.submissionId,
      commented: commented.some((comment) => comment.id === id),
    })),
    final: mayKnow && result?.submissionId === submissionId ? gradeOf(result) : null,
    overridden: mayKnow ? (override?.points ?? null) : null,
  });
}
