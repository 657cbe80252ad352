import type { Extension } from '@codemirror/state';
import type { Language } from '@/server/rules/verdicts';

/** Each grammar is fetched when it is first wanted. Typing works before it arrives. */
export const GRAMMARS: Record<Language, () => Promise<Extension>> = {
  python: async () => {
    const { pythonLanguage } = await import('@codemirror/lang-python');
    return pythonLanguage;
  },
  javascript: async () => {
    const { javascriptLanguage } = await import('@codemirror/lang-javascript');
    return javascriptLanguage;
  },
};
