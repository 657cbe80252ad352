import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { fillFacts } from '@/server/rules/facts';
import { TextAreaField } from '../../../_ui/field';
import { Markdown } from '../../../_ui/markdown';
import type { Files } from './use-files';

const HINT =
  'Markdown, with maths between $ signs. The headings Brief, What it teaches, Walkthrough, Common pitfalls and Hint divide it, and a tournament hides the walkthrough until its results are out.';

export function LessonTab({ files, facts }: { files: Files; facts: Record<string, string> | undefined }): ReactNode {
  const text = files.text('lesson.md') ?? '';
  const shown = useDeferredValue(fillFacts(text, facts ?? {}));
  const preview = useMemo(() => <Markdown>{shown}</Markdown>, [shown]);
  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      <TextAreaField
        label="Lesson"
        hideLabel
        hint={HINT}
        rows={22}
        className="[&_textarea]:font-mono [&_textarea]:[font-variant-ligatures:none] [&_textarea]:text-sm"
        value={text}
        onChange={({ target }) => files.change('lesson.md', target.value)}
      />
      <section aria-label="Preview" className="min-w-0 card p-5">
        {preview}
      </section>
    </div>
  );
}
