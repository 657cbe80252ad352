import { history, isolateHistory } from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Annotation, Compartment, EditorState, StateEffect } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { useEffect, useEffectEvent, useImperativeHandle, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { EditorProps } from './editor';
import { errorLineField, markErrorLine } from './error-line';
import { GRAMMARS } from './grammars';
import { INDENT } from './indent';
import { EDITING_KEYS } from './keys';

/** The selection of the text area that had the focus until now. */
export interface Handover {
  anchor: number;
  head: number;
}

const fromProps = Annotation.define<true>();
const access = new Compartment();

export function CodeMirror(props: EditorProps & { helpId: string; handover: Handover | null }): ReactNode {
  const { label, language, value, readOnly = false, errorLine, ref, helpId, handover } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);

  const currentValue = useEffectEvent(() => value);
  const reportChange = useEffectEvent((code: string) => props.onChange?.(code));

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: host.current ?? undefined,
      doc: currentValue(),
      extensions: [
        lineNumbers(),
        history(),
        indentUnit.of(INDENT),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        keymap.of(EDITING_KEYS),
        errorLineField,
        access.of([]),
        EditorView.contentAttributes.of({ 'aria-label': label, 'aria-describedby': helpId, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((change) => change.annotation(fromProps)))
            reportChange(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    if (language) {
      GRAMMARS[language]().then(
        (grammar) => editor.dispatch({ effects: StateEffect.appendConfig.of(grammar) }),
        // Offline, the editor goes on without colours.
        () => {},
      );
    }
    return () => editor.destroy();
  }, [language, label, helpId]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || editor.state.doc.eq(editor.state.toText(value))) return;
    editor.dispatch({
      changes: { from: 0, to: editor.state.doc.length, insert: value },
      annotations: [fromProps.of(true), isolateHistory.of('full')],
    });
  }, [value]);

  useLayoutEffect(() => {
    if (!handover) return;
    view.current?.dispatch({ selection: handover, scrollIntoView: true });
    view.current?.focus();
  }, [handover]);

  useLayoutEffect(() => {
    view.current?.dispatch({ effects: access.reconfigure(EditorState.readOnly.of(readOnly)) });
  }, [readOnly, language, label]);

  useEffect(() => {
    if (view.current) markErrorLine(view.current, errorLine);
  }, [errorLine, language]);

  useImperativeHandle(ref, () => ({
    focus(line) {
      const editor = view.current;
      editor?.focus();
      if (!editor || !line || line > editor.state.doc.lines) return;
      editor.dispatch({ selection: { anchor: editor.state.doc.line(line).to }, scrollIntoView: true });
    },
  }));

  return <div ref={host} className="absolute inset-0" />;
}
