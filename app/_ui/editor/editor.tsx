'use client';

import { history, isolateHistory } from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Annotation, Compartment, EditorState, StateEffect } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import {
  useEffect,
  useEffectEvent,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type ReactNode,
  type Ref,
} from 'react';
import type { Language } from '@/server/rules/verdicts';
import { errorLineField, markErrorLine } from './error-line';
import { GRAMMARS } from './grammars';
import { EDITING_KEYS, INDENT } from './keys';

export interface EditorHandle {
  /** Takes the keyboard's focus, and moves the cursor to `line` if one is given. */
  focus: (line?: number) => void;
}

interface EditorProps {
  label: string;
  /** Plain text when null. Changing it starts a new undo history. */
  language: Language | null;
  value: string;
  onChange?: (code: string) => void;
  readOnly?: boolean;
  errorLine?: number | undefined;
  /** Sets the height. */
  className?: string;
  ref?: Ref<EditorHandle>;
}

const fromProps = Annotation.define<true>();
const access = new Compartment();

/** A code editor. Ctrl/Cmd+Enter is left unbound, for the page around it to use. */
export function Editor(props: EditorProps): ReactNode {
  const { label, language, value, readOnly = false, errorLine, className = 'h-80', ref } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const helpId = useId();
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

  return (
    <div className={`editor group relative min-h-0 ${className}`}>
      <div ref={host} className="absolute inset-0" />
      <p
        id={helpId}
        className="pointer-events-none invisible absolute right-4 bottom-1.5 rounded bg-surface px-1.5 text-xs text-muted pointer-fine:group-focus-within:visible"
      >
        Esc, then Tab, leaves the editor
      </p>
    </div>
  );
}
