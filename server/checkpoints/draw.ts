import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { drawQuestion } from './draw-question';
import { BadDraw, Fault, type Path } from './fault';
import type { CheckDefinition, Definition, Numbers } from './format';
import { evaluate, evaluateNumbers, fill, holds, type Scope } from './formula';
import type { Check, Question, Sheet } from './types';

const DRAWS = { round: 10, check: 100 };

/** Bounds how long an instructor's file can keep the server busy. */
export const STEP_BUDGET = 3_000_000;

/** Draws the numbers of a round or a check, again and again if need be, until `use` accepts them. */
function withNumbers<T>(
  { numbers, first, require }: Numbers,
  outer: Scope,
  { path, isFirst, draws }: { path: Path; isFirst: boolean; draws: number },
  use: (scope: Scope) => T,
): T {
  const stray = first.find(([name]) => !numbers.some(([known]) => known === name));
  if (stray) throw new Fault([...path, 'first', stray[0]], 'is not among the numbers beside it');
  const fixed = new Map(isFirst ? first : []);
  for (let draw = 1; ; draw++) {
    const scope = { ...outer, names: new Map(outer.names) };
    scope.budget.steps -= 50 + outer.names.size;
    try {
      for (const [name, formula] of numbers) {
        const at = [...path, fixed.has(name) ? 'first' : 'numbers', name];
        scope.names.set(name, evaluate(fixed.get(name) ?? formula, scope, at));
      }
      for (const [index, condition] of require.entries()) {
        const at = [...path, 'require', index];
        if (!holds(condition, scope, at)) throw new BadDraw(at, 'is false');
      }
      return use(scope);
    } catch (error) {
      if (!(error instanceof BadDraw) || draw === draws) throw error;
    }
  }
}

/** A student who gives any right answer must find a right answer to the question that follows from it. */
function checkChain(question: Question, before: Question | undefined, path: Path): void {
  if (!('options' in question)) return;
  const named = question.options.flatMap(({ rightAfter }) => rightAfter);
  if (named.length === 0) return;
  const earlier = before?.type === 'choice' ? before.options : [];
  const unknown = named.find((id) => !earlier.some((option) => option.id === id));
  if (unknown) throw new Fault(path, `rightAfter names "${unknown}", which is no option of a choice just before it`);
  if (question.options.some(({ right }) => right)) return;
  const deadEnd = earlier.find(({ id, right, rightAfter }) => (right || rightAfter[0]) && !named.includes(id ?? ''));
  if (deadEnd) throw new BadDraw(path, `no option is right after "${deadEnd.id ?? deadEnd.text}"`);
}

function drawCheck(check: CheckDefinition, scope: Scope, path: Path): Check {
  const questions = check.questions.map((_, index) => drawQuestion(check, index, scope, [...path, 'questions', index]));
  questions.forEach((question, index) => checkChain(question, questions[index - 1], [...path, 'questions', index]));
  const { id, title, optional, plot, rule } = check;
  return {
    id,
    title,
    optional,
    text: fill(check.text ?? '', scope, [...path, 'text']),
    plot: plot ? { ...plot, values: evaluateNumbers(plot.values, scope, [...path, 'plot', 'values']) } : null,
    questions,
    rule: {
      ask: fill(rule.ask, scope, [...path, 'rule', 'ask']),
      model: fill(rule.model, scope, [...path, 'rule', 'model']),
    },
  };
}

/** Throws a Fault if the file is at fault. A student's first attempt uses the figures given under `first`. */
export function drawSheet(
  definition: Definition,
  seed: number,
  isFirst: boolean,
  budget = { steps: STEP_BUDGET },
): Sheet {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin alike.
  generator.jump();
  const top: Scope = { names: new Map(), random: (low, high) => uniformInt(generator, low, high), budget };
  const rounds = definition.rounds.map((round, roundIndex) => {
    const path = ['rounds', roundIndex];
    return withNumbers(round, top, { path, isFirst, draws: DRAWS.round }, (shared) => ({
      title: round.title,
      intro: fill(round.intro ?? '', shared, [...path, 'intro']),
      checks: round.checks.map((check, index) => {
        const at = [...path, 'checks', index];
        return withNumbers(check, shared, { path: at, isFirst, draws: DRAWS.check }, (own) =>
          drawCheck(check, own, at),
        );
      }),
    }));
  });
  return { title: definition.title, rounds };
}
