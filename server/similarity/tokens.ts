import { parser as javascript } from '@lezer/javascript';
import { parser as python } from '@lezer/python';
import type { Language } from '../rules/verdicts';

export interface Token {
  /** The same for tokens that differ only in what is easily changed. */
  kind: string;
  from: number;
  to: number;
}

const PARSERS = { python, javascript };

const IGNORED = new Set(['Comment', 'LineComment', 'BlockComment', 'TypeDef', ';', ',']);
const TEXT = new Set(['String', 'FormatString', 'TemplateString', 'ContinuedString']);
const NAMES = new Set(['VariableName', 'VariableDefinition', 'PropertyDefinition', 'Label']);
const ALIKE = new Map(Object.entries({ Number: 'number', let: 'var', const: 'var' }));

/**
 * Code without its comments and layout, and with every name that its writer chose made the same. What follows a dot
 * is kept if it is the library's word, since `np.median` and `np.mean` are different ideas.
 */
export function tokenize(language: Language, code: string): Token[] {
  const leaves: (Token & { text: string })[] = [];
  PARSERS[language].parse(code).iterate({
    enter({ name, from, to, node }) {
      const isDocstring = TEXT.has(name) && node.parent?.name === 'ExpressionStatement';
      if (IGNORED.has(name) || isDocstring || from === to) return false;
      if (node.firstChild && !TEXT.has(name)) return true;
      leaves.push({ kind: name, text: code.slice(from, to), from, to });
      return false;
    },
  });
  const isDefined = (kind: string, index: number): boolean =>
    kind === 'PropertyDefinition' ||
    leaves[index - 1]?.kind === 'def' ||
    (kind === 'PropertyName' && leaves[index + 1]?.text === '=');
  const chosen = new Set(leaves.filter(({ kind }, index) => isDefined(kind, index)).map(({ text }) => text));
  return leaves.map(({ kind, text, from, to }) => {
    const isName = NAMES.has(kind) || (kind === 'PropertyName' && chosen.has(text));
    return { kind: isName ? '$name' : TEXT.has(kind) ? '$text' : (ALIKE.get(kind) ?? text), from, to };
  });
}
