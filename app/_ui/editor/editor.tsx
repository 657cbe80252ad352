'use client';

import {
  useEffect,
  useId,
  useImperativeHandle,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
} from 'react';
import { flushSync } from 'react-dom';
import type { Language } from '@/server/rules/verdicts';
import type { CodeMirror, Handover } from './code-mirror';
import { INDENT } from './indent';

export interface EditorHandle {
  /** Takes the keyboard's focus, and moves the cursor to `line` if one is given. */
  focus: (line?: number) => void;
}

export interface EditorProps {
  label: string;
  /** Plain text when null. Changing it starts a new undo history. */
  language: Language | null;
  value: string;
  onChange?: (code: string) => void;
  readOnly?: boolean;
  errorLine?: number | undefined;
  ref?: Ref<EditorHandle>;
}

const RETRY_MS = 5_000;

/**
 * A code editor; `className` sets its height. CodeMirror is a third of the lab page's JavaScript, so on a slow
 * connection a plain text area stands in until it has arrived. Ctrl/Cmd+Enter is left for the page to use.
 */
export function Editor({ className = 'h-80', ref, ...props }: EditorProps & { className?: string }): ReactNode {
  const helpId = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const full = useRef<EditorHandle>(null);
  const previousKey = useRef('');
  const [loaded, setLoaded] = useState<{ Component: typeof CodeMirror; handover: Handover | null }>();

  useEffect(() => {
    let retry: ReturnType<typeof setTimeout>;
    async function load(): Promise<void> {
      const module = await import('./code-mirror').catch(() => null);
      const text = area.current;
      if (!text) return;
      if (!module) return void (retry = setTimeout(load, RETRY_MS));
      const handover =
        text === document.activeElement ? { anchor: text.selectionStart, head: text.selectionEnd } : null;
      // At once, so that no key falls between reading the cursor and replacing the text area.
      flushSync(() => setLoaded({ Component: module.CodeMirror, handover }));
    }
    // Anything typed before the page could listen would be lost, so the server sends the area locked.
    if (area.current) area.current.inert = false;
    void load();
    return () => clearTimeout(retry);
  }, []);
  useImperativeHandle(ref, () => ({
    focus: (line) => (full.current ? full.current.focus(line) : area.current?.focus()),
  }));

  function indentOnTab(event: KeyboardEvent): void {
    if (event.key === 'Tab' && !event.shiftKey && !props.readOnly && previousKey.current !== 'Escape') {
      event.preventDefault();
      document.execCommand('insertText', false, INDENT);
    }
    previousKey.current = event.key;
  }

  return (
    <div className={`editor group relative min-h-0 ${className}`}>
      {loaded ? (
        <loaded.Component {...props} ref={full} helpId={helpId} handover={loaded.handover} />
      ) : (
        <textarea
          ref={area}
          inert
          aria-label={props.label}
          aria-describedby={helpId}
          value={props.value}
          onChange={(event) => props.onChange?.(event.target.value)}
          onKeyDown={indentOnTab}
          readOnly={props.readOnly}
          wrap="off"
          spellCheck={false}
          autoCapitalize="none"
          className="absolute inset-0 size-full resize-none bg-surface py-3 pl-12.5 font-mono text-sm leading-5.5 -outline-offset-2 [font-variant-ligatures:none]"
        />
      )}
      <p
        id={helpId}
        className="pointer-events-none invisible absolute right-4 bottom-1.5 rounded bg-surface px-1.5 text-xs text-muted pointer-fine:group-focus-within:visible"
      >
        Esc, then Tab, leaves the editor
      </p>
    </div>
  );
}
