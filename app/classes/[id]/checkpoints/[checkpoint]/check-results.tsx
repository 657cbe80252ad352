import Link from 'next/link';
import type { ReactNode } from 'react';
import { Badge } from '@/app/_ui/badge';
import { count } from '@/app/_ui/format';
import { Markdown } from '@/app/_ui/markdown';
import { Reveal } from '@/app/_ui/reveal';
import type { CheckResult, QuestionResult } from '@/server/checkpoints/results';

function QuestionRow({
  question: { ask, answered, rightFirstTime, wrongAnswers },
}: {
  question: QuestionResult;
}): ReactNode {
  const percent = Math.round((100 * rightFirstTime) / answered);
  return (
    <li className="grid gap-x-6 gap-y-2 py-3 text-sm md:grid-cols-[1fr_11rem_1fr]">
      <Markdown className="min-w-0">{ask}</Markdown>
      {answered === 0 ? (
        <p className="text-muted">No answers yet</p>
      ) : (
        <div className="space-y-1 tabular-nums">
          <p>
            <strong>{percent}%</strong> right first time
          </p>
          <div aria-hidden className="h-1.5 rounded-full bg-line">
            <div
              className={`h-full rounded-full ${percent < 50 ? 'bg-bad' : 'bg-good'}`}
              style={{ width: `${percent}%` }}
            />
          </div>
          <p className="text-xs text-muted">
            {rightFirstTime} of {count(answered, 'student')}
          </p>
        </div>
      )}
      {wrongAnswers.length > 0 && (
        <ul aria-label="Commonest wrong answers" className="min-w-0 space-y-1">
          {wrongAnswers.map(({ name, students }) => (
            <li key={name} className="flex items-baseline gap-2">
              <Badge tone="bad">{count(students, 'student')}</Badge>
              <Markdown className="min-w-0">{name}</Markdown>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

export function CheckResults({ check }: { check: CheckResult }): ReactNode {
  const { title, round, optional, questions, rule, explanations } = check;
  return (
    <article aria-label={title} className="card p-4 sm:p-5">
      <p className="eyebrow">{round}</p>
      <h3 className="font-display text-lg font-semibold">
        {title} {optional && <Badge>Optional</Badge>}
      </h3>
      <ol className="mb-2 divide-y">
        {questions.map((question, index) => (
          <QuestionRow key={index} question={question} />
        ))}
      </ol>
      <Reveal title="In their own words" note={count(explanations.length, 'explanation')}>
        <div className="space-y-3 text-sm">
          <Markdown className="font-medium">{rule.ask}</Markdown>
          <Markdown className="rounded-lg bg-accent-soft p-3">{`**A model answer.** ${rule.model}`}</Markdown>
          <ul className="divide-y">
            {explanations.map(({ handle, name, text, path }) => (
              <li key={handle} className="py-2">
                <Link href={path} prefetch={false} className="link font-medium">
                  <bdi>{handle}</bdi>
                </Link>{' '}
                <bdi className="text-muted">{name}</bdi>
                <p className="wrap-break-word whitespace-pre-wrap">{text}</p>
              </li>
            ))}
          </ul>
        </div>
      </Reveal>
    </article>
  );
}
