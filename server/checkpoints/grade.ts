import type { Response } from '../protocol/checkpoints';
import { ok, refuse, type Answer } from '../rules/refusal';
import { show } from './formula';
import { readNumber, readShape } from './typed';
import type { Graded, Mistake, Question } from './types';

type Of<Type extends Question['type']> = Question & { type: Type };
type Marked = Answer<Omit<Graded, 'response'>>;

/** One unit of the last place asked for, which allows for rounding on the way. */
export function tolerance(answer: number, decimals: number | null): number {
  return (decimals === null ? 0 : 10 ** -decimals) + Math.max(1, Math.abs(answer)) * 1e-9;
}

export function showShape(sizes: number[]): string {
  return `(${sizes.join(', ')}${sizes.length === 1 ? ',' : ''})`;
}

function marked(question: Question, given: string, right: boolean, typical: Mistake | undefined): Marked {
  if (right) return ok({ given, mistake: null });
  const { name = given, why = '', lab = null } = typical ?? {};
  return ok({ given, mistake: { name, why: why || question.hint, lab: lab ?? question.lab } });
}

function gradeNumber(question: Of<'number'>, typed: string): Marked {
  const { decimals, unit } = question;
  const read = readNumber(typed, { unit, whole: decimals === null && Number.isInteger(question.answer) });
  if (!read.ok) return read;
  const matches = ({ answer }: { answer: number }): boolean =>
    Math.abs(read.value - answer) <= tolerance(answer, decimals);
  // An exact question's wrong answers may not come out evenly, and then they arrive rounded.
  const nearly = ({ answer }: { answer: number }): boolean => Math.abs(read.value - answer) <= tolerance(answer, 2);
  const typical = question.mistakes.find(matches) ?? question.mistakes.find(nearly);
  return marked(question, show(read.value), matches(question), typical);
}

function gradeShape(question: Of<'shape'>, typed: string): Marked {
  const read = readShape(typed);
  if (!read.ok) return read;
  const given = showShape(read.value);
  const matches = ({ answer }: { answer: number[] }): boolean => showShape(answer) === given;
  return marked(question, given, matches(question), question.mistakes.find(matches));
}

function gradeChoice(question: Of<'choice' | 'choices'>, picks: number[], earlier: string | null): Marked {
  const { options, type } = question;
  const picked = options.filter((_, index) => picks.includes(index));
  if (picked.length !== picks.length || picks.length === 0 || (type === 'choice' && picks.length > 1)) {
    return refuse('bad-input', type === 'choice' ? 'Choose one of the options.' : 'Choose at least one option.');
  }
  const right = options.filter((option) => option.right || option.rightAfter.some((id) => id === earlier));
  const stray = picked.find((option) => !right.includes(option));
  const missed = type === 'choices' ? right.find((option) => !picked.includes(option)) : undefined;
  const typical = stray ?? (missed && { ...missed, name: `Left out: ${missed.name}` });
  return marked(question, picked.map(({ text }) => text).join('; '), !typical, typical);
}

function gradeOrder(question: Of<'order'>, order: number[]): Marked {
  const steps = [...new Set(order)].flatMap((index) => question.steps[index] ?? []);
  if (steps.length !== question.steps.length || steps.length !== order.length) {
    return refuse('bad-input', 'Put every step in the order once.');
  }
  const position = (id: string): number => steps.findIndex((step) => step.id === id);
  const typical = question.mistakes.find(({ step, before }) => position(step) < position(before));
  const right = steps.every(({ place }, index) => place === index);
  return marked(question, steps.map(({ text }) => text).join(' → '), right, typical);
}

/**
 * A refusal means that the response couldn't be read, so it is neither right nor wrong. `earlier` is the id of the
 * option that was picked in the question before.
 */
export function grade(question: Question, response: Response, earlier: string | null = null): Marked {
  if (question.type === 'number' || question.type === 'shape') {
    if (typeof response !== 'string') return refuse('bad-input', 'Type your answer.');
    return question.type === 'number' ? gradeNumber(question, response) : gradeShape(question, response);
  }
  if (typeof response === 'string') return refuse('bad-input', 'Answer with the positions of the options.');
  return question.type === 'order' ? gradeOrder(question, response) : gradeChoice(question, response, earlier);
}
