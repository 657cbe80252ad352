import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';

const mark = StateEffect.define<number | null>();

/** Highlights the line that an error names, until the next edit makes that number doubtful. */
export const errorLineField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, transaction) {
    const effect = transaction.effects.find((candidate) => candidate.is(mark));
    if (!effect) return transaction.docChanged ? Decoration.none : marks;
    if (effect.value === null) return Decoration.none;
    return Decoration.set(Decoration.line({ class: 'cm-error-line' }).range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function markErrorLine(view: EditorView, line: number | undefined): void {
  const { doc } = view.state;
  if (!line || line > doc.lines) return view.dispatch({ effects: mark.of(null) });
  const { from } = doc.line(line);
  view.dispatch({ effects: [mark.of(from), EditorView.scrollIntoView(from, { y: 'nearest', yMargin: 40 })] });
}
