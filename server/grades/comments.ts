import { and, desc, eq, inArray, max } from 'drizzle-orm';
import { only } from '../../db/client';
import { comments, members, runs, submissions, tournaments, unreadComments, users } from '../../db/schema';
import { isPresent } from '../accounts/membership';
import type { Arena } from '../arena';
import type { InputOf, SignedIn } from '../command';
import type { gradeProtocol } from '../protocol/grades';
import { ok, refuse, type Answer } from '../rules/refusal';
import { readableSubmission } from '../runs/view';
import { isInstructorOf } from './submission';

type Input<Name extends keyof typeof gradeProtocol> = InputOf<typeof gradeProtocol, Name>;

export interface Comment {
  id: string;
  /** Null once the account is gone. */
  author: string | null;
  text: string;
  at: number;
  deletable: boolean;
}

function tell(arena: Arena, userIds: string[], submissionId: string): void {
  arena.signals.send({ kind: 'push', userIds, push: { event: 'comments:changed', payload: { submissionId } } });
}

export async function listComments(
  arena: Arena,
  caller: SignedIn,
  { submissionId }: Input<'comment:list'>,
): Promise<Answer<{ comments: Comment[]; mayComment: boolean }>> {
  const found = await readableSubmission(arena, caller, submissionId);
  if (!found.ok) return found;
  const { account } = caller;
  const rows = await arena.db
    .select({
      id: comments.id,
      authorId: comments.authorId,
      author: users.handle,
      text: comments.text,
      at: comments.at,
    })
    .from(comments)
    .leftJoin(users, eq(users.id, comments.authorId))
    .where(eq(comments.submissionId, submissionId))
    .orderBy(comments.at);
  const ids = rows.map(({ id }) => id);
  const read = await arena.db
    .delete(unreadComments)
    .where(and(eq(unreadComments.userId, account.id), inArray(unreadComments.commentId, ids)))
    .returning();
  if (read.length > 0) tell(arena, [account.id], submissionId);
  const isInstructor = await isInstructorOf(arena, account, found);
  return ok({
    comments: rows.map(({ authorId, ...row }) => ({ ...row, deletable: isInstructor || authorId === account.id })),
    mayComment: found.asStaff,
  });
}

/** A team's submission is the whole team's, so each member is told. */
export async function addComment(
  arena: Arena,
  caller: SignedIn,
  { submissionId, text }: Input<'comment:add'>,
): Promise<Answer<{ commentId: string }>> {
  const found = await readableSubmission(arena, caller, submissionId);
  if (!found.ok) return found;
  if (!found.asStaff) return refuse('forbidden', "Only the class's staff comment on submissions.");
  const commentId = await arena.db.transaction(async (tx) => {
    const row = { submissionId, text, authorId: caller.account.id, at: caller.receivedAt };
    const { id } = only(await tx.insert(comments).values(row).returning({ id: comments.id }));
    for (const userId of found.userIds) await tx.insert(unreadComments).values({ userId, commentId: id });
    return id;
  });
  tell(arena, found.userIds, submissionId);
  return ok({ commentId });
}

export async function deleteComment(
  arena: Arena,
  caller: SignedIn,
  { commentId }: Input<'comment:delete'>,
): Promise<Answer> {
  const [comment] = await arena.db.select().from(comments).where(eq(comments.id, commentId));
  const found = comment && (await readableSubmission(arena, caller, comment.submissionId));
  if (!comment || !found?.ok) return refuse('not-found', 'There is no such comment.');
  if (comment.authorId !== caller.account.id && !(await isInstructorOf(arena, caller.account, found)))
    return refuse('forbidden', 'Only its writer or an instructor can delete a comment.');
  await arena.db.delete(comments).where(eq(comments.id, commentId));
  tell(arena, found.userIds, comment.submissionId);
  return ok();
}

/** The latest first. */
export async function listUnread({ db }: Arena, { account }: SignedIn): Promise<Answer<{ submissionIds: string[] }>> {
  const rows = await db
    .select({ id: comments.submissionId })
    .from(unreadComments)
    .innerJoin(comments, eq(comments.id, unreadComments.commentId))
    .innerJoin(submissions, eq(submissions.id, comments.submissionId))
    .innerJoin(runs, eq(runs.id, submissions.runId))
    .innerJoin(tournaments, eq(tournaments.id, runs.tournamentId))
    .innerJoin(members, and(eq(members.classId, tournaments.classId), eq(members.userId, account.id), isPresent))
    .where(eq(unreadComments.userId, account.id))
    .groupBy(comments.submissionId)
    .orderBy(desc(max(comments.at)));
  return ok({ submissionIds: rows.map(({ id }) => id) });
}
