import { and, eq } from 'drizzle-orm';
import { checkpointAttempts as attempts, members, users } from '../../db/schema';
import { requireMember } from '../accounts/membership';
import type { Arena } from '../arena';
import type { SignedIn } from '../command';
import { ok, type Answer } from '../rules/refusal';
import { checkpointsOf, NO_SUCH_CHECKPOINT } from './catalogue';
import { attemptPath, isStudent } from './completion';
import { drawSheet } from './draw';
import type { Question, Work } from './types';

export interface QuestionResult {
  /** With the figures of one first attempt. */
  ask: string;
  answered: number;
  rightFirstTime: number;
  /** The commonest first. A student counts once for each. */
  wrongAnswers: { name: string; students: number }[];
}

export interface CheckResult {
  id: string;
  round: string;
  title: string;
  optional: boolean;
  questions: QuestionResult[];
  rule: { ask: string; model: string };
  explanations: { handle: string; name: string; text: string; path: string }[];
}

interface Made {
  id: string;
  handle: string;
  name: string;
  work: Work;
}

const WRONG_ANSWERS_SHOWN = 4;

/** Each student's earliest attempt of those that pass the test. By a later one they have read the explanations. */
function earliest(made: Made[], test: (work: Work) => unknown): Made[] {
  const byStudent = new Map<string, Made>();
  for (const attempt of made) {
    if (!byStudent.has(attempt.handle) && test(attempt.work)) byStudent.set(attempt.handle, attempt);
  }
  return [...byStudent.values()];
}

function tally({ key, ask }: Question, made: Made[]): QuestionResult {
  const histories = earliest(made, ({ answers }) => answers[key]).map(({ work }) => work.answers[key]!);
  const counts = new Map<string, number>();
  for (const history of histories) {
    const names = new Set(history.flatMap(({ mistake }) => mistake?.name ?? []));
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return {
    ask,
    answered: histories.length,
    rightFirstTime: histories.filter(([first]) => first!.mistake === null).length,
    wrongAnswers: [...counts]
      .map(([name, students]) => ({ name, students }))
      .sort((a, b) => b.students - a.students)
      .slice(0, WRONG_ANSWERS_SHOWN),
  };
}

export async function getResults(
  { db }: Arena,
  { account }: SignedIn,
  { classId, checkpoint }: { classId: string; checkpoint: string },
): Promise<Answer<{ title: string; checks: CheckResult[] }>> {
  const access = await requireMember(db, account, classId, 'assistant');
  if (!access.ok) return access;
  const found = (await checkpointsOf(db, classId)).find(({ id }) => id === checkpoint);
  if (!found) return NO_SUCH_CHECKPOINT;
  const made = await db
    .select({ id: attempts.id, handle: users.handle, name: members.name, work: attempts.work })
    .from(attempts)
    .innerJoin(members, and(eq(members.userId, attempts.userId), eq(members.classId, classId), isStudent))
    .innerJoin(users, eq(users.id, attempts.userId))
    .where(eq(attempts.checkpoint, checkpoint))
    .orderBy(users.handleKey, attempts.number);
  // This is a draw that the file passed its check with.
  const { title, rounds } = drawSheet(found.definition, 0, true);
  return ok({
    title,
    checks: rounds.flatMap((round) =>
      round.checks.map(({ id, title, optional, questions, rule }) => ({
        ...{ id, round: round.title, title, optional, rule },
        questions: questions.map((question) => tally(question, made)),
        explanations: earliest(made, ({ rules }) => rules[id]?.final).map(({ handle, name, work, ...attempt }) => ({
          handle,
          name,
          text: work.rules[id]!.text,
          path: attemptPath(attempt.id),
        })),
      })),
    ),
  });
}
