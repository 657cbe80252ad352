import type { ReactNode } from 'react';
import type { Feedback } from '@/server/protocol/runs';

const BLOCK = 'rounded-lg p-3 text-xs leading-5 wrap-anywhere whitespace-pre-wrap';

/** The error and the printed output of an execution. With `onLine`, the error's line is a way into the editor. */
export function Printout(
  props: Pick<Feedback, 'error' | 'line' | 'output'> & { onLine?: (line: number) => void },
): ReactNode {
  const { error, line, output, onLine } = props;
  return (
    <>
      {error && (
        <div className="space-y-1">
          {line && onLine && (
            <button type="button" onClick={() => onLine(line)} className="link text-sm font-medium">
              Go to line {line}
            </button>
          )}
          <pre className={`${BLOCK} bg-bad-soft`}>{error}</pre>
        </div>
      )}
      {output && (
        <div className="space-y-1">
          <p className="eyebrow">Printed output</p>
          <pre className={`${BLOCK} bg-sunken`}>{output}</pre>
        </div>
      )}
    </>
  );
}
