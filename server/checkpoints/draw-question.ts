import { createHash } from 'node:crypto';
import { BadDraw, Fault, type Path } from './fault';
import type { CheckDefinition, Formula, QuestionDefinition } from './format';
import { evaluateNumbers, fill, holds, show, type Scope } from './formula';
import { shuffled } from './functions';
import { showShape, tolerance } from './grade';
import type { Marking, Mistake, Question } from './types';

type Of<Type extends QuestionDefinition['type']> = QuestionDefinition & { type: Type };

/** Stays the same across versions of a file until the question itself is changed, so that results can be pooled. */
function questionKey(check: CheckDefinition, index: number): string {
  const question = check.questions[index]!;
  const asked = [question.type, question.ask, 'answer' in question && question.answer];
  return `${check.id}.${index}.${createHash('sha256').update(JSON.stringify(asked)).digest('hex').slice(0, 8)}`;
}

function drawMistake(mistake: { name: string; why?: string; lab?: string }, scope: Scope, path: Path): Mistake {
  return { name: mistake.name, why: fill(mistake.why ?? '', scope, [...path, 'why']), lab: mistake.lab ?? null };
}

/** Draws the right answer and the typical wrong ones, and insists that each can be told from all the others. */
function drawAnswers<T>(
  question: Of<'number' | 'shape'>,
  scope: Scope,
  path: Path,
  kind: { read(formula: Formula, path: Path): T; clash(a: T, b: T): boolean; show(answer: T): string },
): { answer: T; mistakes: (Mistake & { answer: T })[] } {
  const answer = kind.read(question.answer, [...path, 'answer']);
  const taken = [{ name: 'the right answer', answer }];
  const mistakes = question.mistakes.map((mistake, index) => {
    const at = [...path, 'mistakes', index];
    const wrong = kind.read(mistake.answer, [...at, 'answer']);
    const twin = taken.find((other) => kind.clash(other.answer, wrong));
    if (twin) throw new BadDraw([...at, 'answer'], `${kind.show(wrong)} can't be told from ${twin.name}`);
    taken.push({ name: `"${mistake.name}"`, answer: wrong });
    return { ...drawMistake(mistake, scope, at), answer: wrong };
  });
  return { answer, mistakes };
}

function drawNumber(question: Of<'number'>, scope: Scope, path: Path): Marking {
  const decimals = question.decimals ?? null;
  const drawn = drawAnswers<number>(question, scope, path, {
    read(formula, at) {
      const [value, ...more] = evaluateNumbers(formula, scope, at);
      if (more.length > 0) throw new Fault(at, 'must come to one number, not a list');
      return value!;
    },
    clash: (a, b) => Math.abs(a - b) <= tolerance(a, decimals) + tolerance(b, decimals),
    show,
  });
  if (decimals === null && Math.abs(Number(drawn.answer.toFixed(4)) - drawn.answer) > tolerance(drawn.answer, null)) {
    throw new BadDraw([...path, 'answer'], `nobody can type ${drawn.answer} exactly; give the question "decimals"`);
  }
  return { type: 'number', decimals, unit: question.unit ?? '', ...drawn };
}

function drawShape(question: Of<'shape'>, scope: Scope, path: Path): Marking {
  const drawn = drawAnswers<number[]>(question, scope, path, {
    read(formula, at) {
      const sizes = evaluateNumbers(formula, scope, at);
      if (sizes.every((size) => Number.isSafeInteger(size) && size >= 0)) return sizes;
      throw new BadDraw(at, `${showShape(sizes)} is not a shape: it needs whole numbers`);
    },
    clash: (a, b) => showShape(a) === showShape(b),
    show: showShape,
  });
  return { type: 'shape', ...drawn };
}

function drawChoice(question: Of<'choice' | 'choices'>, scope: Scope, path: Path): Marking {
  const options = question.options.map((option, index) => {
    const at = [...path, 'options', index];
    const text = fill(option.text, scope, [...at, 'text']);
    // Without its drawn numbers, so that all who pick it are counted together.
    const name = option.text.replaceAll('{{', '[').replaceAll('}}', ']');
    return {
      ...drawMistake({ ...option, name }, scope, at),
      id: option.id ?? null,
      text,
      trace: option.trace === undefined ? null : evaluateNumbers(option.trace, scope, [...at, 'trace']),
      right: holds(option.right, scope, [...at, 'right']),
      rightAfter: option.rightAfter,
    };
  });
  const at = [...path, 'options'];
  if (new Set(options.map(({ text }) => text)).size < options.length) throw new BadDraw(at, 'two read the same');
  if (!options.some(({ right, rightAfter }) => right || rightAfter.length > 0)) throw new BadDraw(at, 'none is right');
  return { type: question.type, options: shuffled(options, scope.random) };
}

function drawOrder(question: Of<'order'>, scope: Scope, path: Path): Marking {
  const inOrder = question.steps.map(({ id = null, text }, place) => ({
    id,
    text: fill(text, scope, [...path, 'steps', place, 'text']),
    place,
  }));
  if (new Set(inOrder.map(({ text }) => text)).size < inOrder.length) {
    throw new BadDraw([...path, 'steps'], 'two read the same');
  }
  const mistakes = question.mistakes.map(({ step, before, ...mistake }, index) => {
    const at = [...path, 'mistakes', index];
    const [early, late] = [before, step].map((id) => inOrder.findIndex((other) => other.id === id));
    if (early! < 0 || late! < 0) throw new Fault(at, `no step has the id "${early! < 0 ? before : step}"`);
    if (late! <= early!) throw new Fault(at, `"${step}" before "${before}" is the right order, not a mistake`);
    return { ...drawMistake(mistake, scope, at), step, before };
  });
  let steps = inOrder;
  while (steps.every(({ place }, index) => place === index)) steps = shuffled(inOrder, scope.random);
  return { type: 'order', steps, mistakes };
}

function drawMarking(question: QuestionDefinition, scope: Scope, path: Path): Marking {
  if (question.type === 'number') return drawNumber(question, scope, path);
  if (question.type === 'shape') return drawShape(question, scope, path);
  return question.type === 'order' ? drawOrder(question, scope, path) : drawChoice(question, scope, path);
}

export function drawQuestion(check: CheckDefinition, index: number, scope: Scope, path: Path): Question {
  const question = check.questions[index]!;
  const text = (field: 'ask' | 'hint' | 'why'): string => fill(question[field] ?? '', scope, [...path, field]);
  return {
    ...drawMarking(question, scope, path),
    key: questionKey(check, index),
    ask: text('ask'),
    hint: text('hint'),
    why: text('why'),
    lab: question.lab ?? check.lab ?? null,
  };
}
