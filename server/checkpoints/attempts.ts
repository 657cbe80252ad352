import { randomInt } from 'node:crypto';
import { and, desc, eq, inArray, ne } from 'drizzle-orm';
import { only, type Queries } from '../../db/client';
import { checkpointAttempts as attempts, members, users } from '../../db/schema';
import { isPresent } from '../accounts/membership';
import type { Arena } from '../arena';
import type { InputOf, SignedIn } from '../command';
import type { checkpointProtocol } from '../protocol/checkpoints';
import { CHECKPOINT_LIMITS } from '../rules/limits';
import { ok, refuse, type Answer } from '../rules/refusal';
import { checkpointsFor, countChecks, NO_SUCH_CHECKPOINT } from './catalogue';
import { isStudent } from './completion';
import { drawSheet } from './draw';
import { Fault } from './fault';
import type { Check, Sheet, Work } from './types';
import { viewRounds, type RoundView } from './view';
import { answerCheck, countDone, isDone, isSolved, openRounds } from './work';

type Input<Name extends keyof typeof checkpointProtocol> = InputOf<typeof checkpointProtocol, Name>;
type Attempt = typeof attempts.$inferSelect;

export type AttemptView = Pick<
  Attempt,
  'id' | 'checkpoint' | 'number' | 'checksDone' | 'checksNeeded' | 'startedAt' | 'completedAt'
> & { title: string; rounds: RoundView[] };

const DAY_MS = 24 * 60 * 60 * 1000;
const NO_SUCH_ATTEMPT = refuse('not-found', 'There is no such attempt.');

function viewAttempt({ sheet, work, userId, classId, ...attempt }: Attempt): AttemptView {
  return { ...attempt, title: sheet.title, rounds: viewRounds(sheet, work) };
}

export async function startAttempt(
  { db }: Arena,
  { account, receivedAt }: SignedIn,
  { checkpoint, number }: Input<'checkpoint:start'>,
): Promise<Answer<{ attempt: string }>> {
  const found = (await checkpointsFor(db, account)).find(({ id }) => id === checkpoint);
  if (!found) return NO_SUCH_CHECKPOINT;
  const listOwn = (): Promise<Pick<Attempt, 'id' | 'number' | 'startedAt'>[]> =>
    db
      .select({ id: attempts.id, number: attempts.number, startedAt: attempts.startedAt })
      .from(attempts)
      .where(and(eq(attempts.userId, account.id), eq(attempts.checkpoint, checkpoint)))
      .orderBy(desc(attempts.number));
  const earlier = await listOwn();
  if (earlier[0] && earlier[0].number >= number) return ok({ attempt: earlier[0].id });
  if (earlier.filter(({ startedAt }) => startedAt > receivedAt - DAY_MS).length >= CHECKPOINT_LIMITS.attemptsPerDay) {
    return refuse('limit', `You can start a checkpoint ${CHECKPOINT_LIMITS.attemptsPerDay} times a day.`);
  }
  let sheet: Sheet;
  try {
    sheet = drawSheet(found.definition, randomInt(2 ** 31), earlier.length === 0);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return refuse('unavailable', "This checkpoint's numbers could not be drawn. Try again, and tell its author.");
  }
  await db
    .insert(attempts)
    .values({
      ...{ userId: account.id, checkpoint, classId: found.classId, number: earlier.length + 1, sheet },
      ...{ work: { answers: {}, rules: {} }, checksNeeded: countChecks(sheet.rounds), startedAt: receivedAt },
    })
    .onConflictDoNothing();
  return ok({ attempt: only(await listOwn()).id });
}

/** Staff may read their students' attempts, except at another class's own checkpoint. */
async function teaches(db: Queries, staffId: string, { userId, classId }: Attempt): Promise<boolean> {
  const taught = db
    .select({ id: members.classId })
    .from(members)
    .where(and(eq(members.userId, staffId), ne(members.role, 'student'), isPresent));
  const shared = await db
    .select({ id: members.classId })
    .from(members)
    .where(and(eq(members.userId, userId), isStudent, inArray(members.classId, taught)));
  return shared.some(({ id }) => classId === null || id === classId);
}

/** `student` is the handle of whoever made the attempt, if that is someone else. */
export async function getAttempt(
  { db }: Arena,
  { account }: SignedIn,
  input: Input<'checkpoint:attempt'>,
): Promise<Answer<{ attempt: AttemptView; student: string | null }>> {
  const [found] = await db
    .select({ attempt: attempts, handle: users.handle })
    .from(attempts)
    .innerJoin(users, eq(users.id, attempts.userId))
    .where(eq(attempts.id, input.attempt));
  const own = found?.attempt.userId === account.id;
  if (!found || !(own || (await teaches(db, account.id, found.attempt)))) return NO_SUCH_ATTEMPT;
  return ok({ attempt: viewAttempt(found.attempt), student: own ? null : found.handle });
}

/** Changes the work on one check under the attempt's lock, so that two tabs can't undo each other. */
function changeWork<Extra>(
  arena: Arena,
  { account, receivedAt }: SignedIn,
  input: { attempt: string; check: string },
  change: (work: Work, check: Check) => Answer<{ work: Work; extra: Extra }>,
): Promise<Answer<{ attempt: AttemptView; extra: Extra }>> {
  return arena.db.transaction(async (tx) => {
    const own = and(eq(attempts.id, input.attempt), eq(attempts.userId, account.id));
    const [attempt] = await tx.select().from(attempts).where(own).for('update');
    if (!attempt) return NO_SUCH_ATTEMPT;
    const open = openRounds(attempt.sheet, attempt.work).flatMap(({ checks }) => checks);
    const check = open.find(({ id }) => id === input.check);
    if (!check) return refuse('not-found', 'This attempt has no such check open.');
    const changed = change(attempt.work, check);
    if (!changed.ok) return changed;
    const checksDone = countDone(attempt.sheet, changed.work);
    const completedAt = attempt.completedAt ?? (checksDone === attempt.checksNeeded ? receivedAt : null);
    const update = { work: changed.work, checksDone, completedAt };
    await tx.update(attempts).set(update).where(own);
    return ok({ attempt: viewAttempt({ ...attempt, ...update }), extra: changed.extra });
  });
}

export async function answer(
  arena: Arena,
  caller: SignedIn,
  input: Input<'checkpoint:answer'>,
): Promise<Answer<{ attempt: AttemptView; notes: (string | null)[] }>> {
  const changed = await changeWork(arena, caller, input, (before, check) => {
    const { work, notes } = answerCheck(before, check, input.responses);
    return ok({ work, extra: notes });
  });
  return changed.ok ? ok({ attempt: changed.attempt, notes: changed.extra }) : changed;
}

/** A draft is acknowledged without the attempt, since one is sent at every pause in typing. */
export async function explain(
  arena: Arena,
  caller: SignedIn,
  { text, final, ...input }: Input<'checkpoint:explain'>,
): Promise<Answer<{ attempt: AttemptView | null }>> {
  const changed = await changeWork(arena, caller, input, (work, check) => {
    if (isDone(work, check)) {
      if (work.rules[check.id]!.text === text) return ok({ work, extra: null });
      return refuse('conflict', 'You have handed in your explanation already. Reload the page to see it.');
    }
    if (final && !check.questions.every((question) => isSolved(work, question))) {
      return refuse('conflict', "Answer this check's questions first.");
    }
    if (final && !/\p{L}/u.test(text)) return refuse('bad-input', 'Write the rule in your own words first.');
    return ok({ work: { ...work, rules: { ...work.rules, [check.id]: { text, final } } }, extra: null });
  });
  return changed.ok ? ok({ attempt: final ? changed.attempt : null }) : changed;
}
