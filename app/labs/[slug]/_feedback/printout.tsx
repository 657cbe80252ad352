import type { ReactNode } from 'react';
import type { Feedback } from '@/server/protocol/runs';

const BLOCK = 'rounded-lg p-3 text-xs leading-5 wrap-anywhere whitespace-pre-wrap';

/** The error and the printed output of an execution. With `onLine`, the error's line is a way into the editor. */
export function Printout(
  props: Pick<Feedback, 'error' | 'line' | 'output'> & { onLine?: (line: number) => void },
): ReactNode {
  const { error, line, output, onLine } = props;
  // A traceback names the error last, which may be out of sight.
  const gist = error?.split('\n').find((text) => /^(?!Traceback)\S/.test(text));
  return (
    <>
      {error && (
        <p className="text-sm wrap-anywhere">
          <span className="font-medium">{gist}</span>{' '}
          {line && onLine && (
            <button type="button" onClick={() => onLine(line)} className="link font-medium">
              Go to line {line}
            </button>
          )}
        </p>
      )}
      {error && error.trim() !== gist && <pre className={`${BLOCK} bg-bad-soft`}>{error}</pre>}
      {output && (
        <div className="space-y-1">
          <p className="eyebrow">Printed output</p>
          <pre className={`${BLOCK} bg-sunken`}>{output}</pre>
        </div>
      )}
    </>
  );
}
