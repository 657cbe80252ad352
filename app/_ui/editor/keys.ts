import { historyKeymap, indentLess, indentMore, standardKeymap, toggleComment } from '@codemirror/commands';
import type { EditorView, KeyBinding } from '@codemirror/view';
import { INDENT } from './indent';

function insertIndent(view: EditorView): boolean {
  const { state } = view;
  if (state.readOnly) return false;
  if (!state.selection.main.empty) return indentMore(view);
  view.dispatch(state.replaceSelection(INDENT), { scrollIntoView: true, userEvent: 'input' });
  return true;
}

/** CodeMirror itself lets Tab through for a moment after Escape, which is the keyboard's way out. */
export const EDITING_KEYS: KeyBinding[] = [
  { key: 'Tab', run: insertIndent, shift: indentLess },
  { key: 'Mod-/', run: toggleComment },
  ...standardKeymap,
  ...historyKeymap,
];
