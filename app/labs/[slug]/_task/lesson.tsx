import type { ReactNode } from 'react';
import { CodeView } from '@/app/_ui/code-view';
import { LANGUAGE_NAMES } from '@/app/_ui/format';
import { Markdown } from '@/app/_ui/markdown';
import { Notice } from '@/app/_ui/notice';
import { Reveal } from '@/app/_ui/reveal';
import { LANGUAGES } from '@/server/rules/verdicts';
import type { LabView } from '@/server/runs/lab-view';

const FREE = "Doesn't affect your record";

function Part({ title, children }: { title: string; children: string }): ReactNode {
  if (!children) return null;
  return (
    <section className="space-y-2">
      <h2 className="text-lg">{title}</h2>
      <Markdown>{children}</Markdown>
    </section>
  );
}

export function Lesson({ lab }: { lab: LabView }): ReactNode {
  const { lesson, reference } = lab;
  const references = LANGUAGES.filter((language) => reference[language]);
  return (
    <div className="space-y-6">
      <Part title="What it teaches">{lesson.teaches}</Part>
      {lesson.hint && (
        <Reveal title="Hint" note={FREE}>
          <Markdown>{lesson.hint}</Markdown>
        </Reveal>
      )}
      <Part title="Walkthrough">{lesson.walkthrough}</Part>
      <Part title="Common pitfalls">{lesson.pitfalls}</Part>
      {references.length > 0 ? (
        <Reveal title="Reference solution" note={FREE}>
          {references.map((language) => (
            <div key={language} className="mt-2 space-y-1">
              <p className="eyebrow">{LANGUAGE_NAMES[language]}</p>
              <CodeView code={reference[language] ?? ''} language={language} />
            </div>
          ))}
        </Reveal>
      ) : (
        lab.tournament && (
          <Notice>The walkthrough and the reference solution appear when the host publishes the results.</Notice>
        )
      )}
    </div>
  );
}
