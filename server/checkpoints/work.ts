import type { Response } from '../protocol/checkpoints';
import { grade } from './grade';
import type { Check, Graded, Question, Sheet, Work } from './types';

const KEPT_ANSWERS = 20;

export function latestAnswer(work: Work, question: Question): Graded | undefined {
  return work.answers[question.key]?.at(-1);
}

export function isSolved(work: Work, question: Question): boolean {
  return latestAnswer(work, question)?.mistake === null;
}

/** The written rule is the last thing handed in, and is taken only once every question is solved. */
export function isDone(work: Work, check: Check): boolean {
  return work.rules[check.id]?.final ?? false;
}

export function countDone(sheet: Sheet, work: Work): number {
  return sheet.rounds.flatMap(({ checks }) => checks).filter((check) => !check.optional && isDone(work, check)).length;
}

/** A round opens when those before it are passed. */
export function openRounds({ rounds }: Sheet, work: Work): Sheet['rounds'] {
  const current = rounds.findIndex(({ checks }) => checks.some((check) => !check.optional && !isDone(work, check)));
  return current < 0 ? rounds : rounds.slice(0, current + 1);
}

function pickedId(work: Work, question: Question | undefined): string | null {
  const response = question && latestAnswer(work, question)?.response;
  return question?.type === 'choice' && Array.isArray(response) ? question.options[response[0]!]!.id : null;
}

/**
 * Grades what was sent for a check. A solved question stays solved, and an answer that is sent again counts once.
 * `notes` says, for each question, why its response was left ungraded.
 */
export function answerCheck(
  before: Work,
  { questions }: Check,
  responses: (Response | null)[],
): { work: Work; notes: (string | null)[] } {
  const work = { ...before, answers: { ...before.answers } };
  const notes = questions.map((question, index) => {
    const [response, earlier] = [responses[index], questions[index - 1]];
    if (response === null || response === undefined || isSolved(work, question)) return null;
    const follows = 'options' in question && question.options.some(({ rightAfter }) => rightAfter.length > 0);
    if (follows && !isSolved(work, earlier!)) return 'This follows from the question above, so it waits for that one.';
    const marked = grade(question, response, pickedId(work, earlier));
    if (!marked.ok) return marked.message;
    const past = work.answers[question.key] ?? [];
    const kept = past.at(-1)?.given === marked.given ? past.slice(0, -1) : past.slice(0, KEPT_ANSWERS - 1);
    work.answers[question.key] = [...kept, { response, given: marked.given, mistake: marked.mistake }];
    return null;
  });
  return { work, notes };
}
