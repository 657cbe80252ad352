import jsep from 'jsep';
import { BadDraw, Fault, type Path } from './fault';
import type { Formula } from './format';
import { asNumber, each, FUNCTIONS, type Item, type Random, type Value } from './functions';

// A formula is never run as code. Its tree is walked here, where nothing can loop, name a property or call anything
// but FUNCTIONS, and where all work is paid for out of a budget.

export interface Scope {
  names: Map<string, Value>;
  random: Random;
  budget: { steps: number };
}

const MAX_LIST = 50;

const OPERATORS: Record<string, (a: number, b: number) => Item> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

function spend({ budget }: Scope, steps: number): void {
  budget.steps -= steps;
  if (budget.steps < 0) throw new RangeError('drawing this checkpoint takes too much work; use fewer formulas');
}

/** Lists combine item by item, as in numpy. */
function combine(operator: string, left: Value, right: Value): Value {
  if (Array.isArray(left) || Array.isArray(right)) {
    const lengths = [left, right].filter(Array.isArray).map((list) => list.length);
    if (lengths[0] !== lengths.at(-1))
      throw new RangeError(`lists of ${lengths.join(' and ')} items can't be combined`);
    const at = (value: Value, index: number): Item => (Array.isArray(value) ? value[index]! : value);
    return Array.from({ length: lengths[0]! }, (_, index) =>
      combine(operator, at(left, index), at(right, index)),
    ).flat();
  }
  if (operator === '==' || operator === '!=') return (left === right) === (operator === '==');
  const apply = OPERATORS[operator];
  if (!apply) throw new SyntaxError(operator === '^' ? 'write a power with **, not ^' : `there is no ${operator}`);
  return apply(asNumber(left), asNumber(right));
}

function valueOf(node: jsep.CoreExpression, scope: Scope): Value | undefined {
  const of = (child: jsep.Expression | null): Value => walk(child, scope);
  switch (node.type) {
    case 'Literal':
      return (node.value ?? undefined) as Item | undefined;
    case 'Identifier':
      if (!scope.names.has(node.name)) throw new ReferenceError(`"${node.name}" is not among the numbers above`);
      return scope.names.get(node.name);
    case 'ArrayExpression':
      return node.elements.flatMap(of);
    case 'ConditionalExpression':
      return of(asNumber(of(node.test)) ? node.consequent : node.alternate);
    case 'UnaryExpression':
      if (node.operator === '!') return !asNumber(of(node.argument));
      if (node.operator === '-') return each(of(node.argument), (value) => 0 - value);
      break;
    case 'BinaryExpression':
      if (node.operator === '&&') return Boolean(asNumber(of(node.left)) && asNumber(of(node.right)));
      if (node.operator === '||') return Boolean(asNumber(of(node.left)) || asNumber(of(node.right)));
      // The parser would read it as (-a) ** b, and mathematics as -(a ** b).
      if (node.operator === '**' && node.left.type === 'UnaryExpression') {
        throw new SyntaxError('-a ** b can be read in two ways; write -(a ** b) or (0 - a) ** b');
      }
      return combine(node.operator, of(node.left), of(node.right));
    case 'MemberExpression': {
      const list = of(node.object);
      if (node.computed && Array.isArray(list)) return list.at(asNumber(of(node.property)));
      break;
    }
    case 'CallExpression': {
      const call = FUNCTIONS.get(String(node.callee.name));
      if (!call) throw new ReferenceError(`the functions are ${[...FUNCTIONS.keys()].join(', ')}`);
      return call(node.arguments.map(of), scope.random);
    }
  }
  throw new SyntaxError('it is not a formula');
}

function walk(node: jsep.Expression | null, scope: Scope): Value {
  const value = node && valueOf(node as jsep.CoreExpression, scope);
  if (value === null || value === undefined) throw new RangeError('a part of it has no value');
  if (Array.isArray(value) && value.length > MAX_LIST) throw new RangeError(`a list has at most ${MAX_LIST} items`);
  spend(scope, Array.isArray(value) ? 1 + value.length : 1);
  return value;
}

export function evaluate(formula: Formula, scope: Scope, path: Path): Value {
  const source = Array.isArray(formula) ? `[${formula.join(', ')}]` : String(formula);
  let value: Value;
  try {
    spend(scope, source.length);
    value = walk(jsep(source), scope);
  } catch (error) {
    throw new Fault(path, `in "${source.slice(0, 80)}": ${(error as Error).message}`);
  }
  if ([value].flat().some((item) => typeof item === 'number' && !Number.isFinite(item))) {
    throw new BadDraw(path, `"${source.slice(0, 80)}" is not a finite number`);
  }
  return value;
}

export function evaluateNumbers(formula: Formula, scope: Scope, path: Path): number[] {
  const items = [evaluate(formula, scope, path)].flat();
  if (items.length > 0 && items.every((item) => typeof item === 'number')) return items;
  throw new Fault(path, 'must come to a number, or to a list of numbers');
}

export function holds(formula: Formula, scope: Scope, path: Path): boolean {
  const value = evaluate(formula, scope, path);
  if (typeof value !== 'boolean') throw new Fault(path, 'must come to true or false');
  return value;
}

/** Without separators between thousands, so that what is shown can be typed back. */
export function show(value: Value): string {
  if (Array.isArray(value)) return value.map(show).join(', ');
  return typeof value === 'number' ? String(Number(value.toFixed(6))) : String(value);
}

/** Replaces each `{{formula}}` by its value. The innermost braces count, so one can stand inside TeX's own. */
export function fill(template: string, scope: Scope, path: Path): string {
  return template.replace(/\{\{([^{}]*)\}\}/g, (_, formula: string) => {
    const text = show(evaluate(formula, scope, path));
    scope.budget.steps -= text.length;
    return text;
  });
}
