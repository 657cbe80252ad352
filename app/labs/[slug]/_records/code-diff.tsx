import { diffLines } from 'diff';
import type { ReactNode } from 'react';

/** Past this many changed lines the two have little in common, and finding it would freeze the page. */
const MOST_EDITS = 1_000;

export function CodeDiff({ before, after }: { before: string; after: string }): ReactNode {
  if (before === after) return <p className="text-sm text-muted">The code is the same.</p>;
  const changes = diffLines(before, after, { ignoreNewlineAtEof: true, maxEditLength: MOST_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return (
    <pre
      role="group"
      aria-label="Changes to the code"
      tabIndex={0}
      className="max-h-72 overflow-auto rounded-lg border bg-paper py-2 text-xs/5"
    >
      <code className="block w-max min-w-full">
        {changes.map(({ value, added, removed }, index) => {
          const [Part, mark, tone] = added
            ? (['ins', '+', 'bg-good-soft'] as const)
            : removed
              ? (['del', '−', 'bg-bad-soft'] as const)
              : (['span', ' ', 'text-muted'] as const);
          return (
            <Part key={index} className={`block px-3 no-underline ${tone}`}>
              {value.replace(/\n$/, '').replace(/^/gm, `${mark} `)}
            </Part>
          );
        })}
      </code>
    </pre>
  );
}
