import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser as javascript } from '@lezer/javascript';
import { parser as python } from '@lezer/python';
import type { ReactNode } from 'react';

const PARSERS = new Map(Object.entries({ python, py: python, javascript, js: javascript }));

function highlight(code: string, language: string): ReactNode {
  const parser = PARSERS.get(language);
  if (!parser) return code;
  const pieces: ReactNode[] = [];
  highlightCode(
    code,
    parser.parse(code),
    classHighlighter,
    (text, classes) =>
      pieces.push(
        classes ? (
          <span key={pieces.length} className={classes}>
            {text}
          </span>
        ) : (
          text
        ),
      ),
    () => pieces.push('\n'),
  );
  return pieces;
}

/** Highlighted, read-only code. It brings both grammars, so render it on the server or load it with `lazy`. */
export function CodeView(props: { code: string; language?: string | undefined; className?: string }): ReactNode {
  return (
    <pre tabIndex={0} className={`overflow-auto rounded-lg border bg-paper p-3 text-sm ${props.className ?? ''}`}>
      <code>{highlight(props.code.trimEnd(), props.language ?? '')}</code>
    </pre>
  );
}
