import { Check, X } from 'lucide-react';
import { type ReactNode } from 'react';
import { LocalTime } from '@/app/_ui/local-time';
import { Markdown } from '@/app/_ui/markdown';
import { Page, Section } from '@/app/_ui/page-frame';
import type { AttemptView } from '@/server/checkpoints/attempts';
import type { QuestionView } from '@/server/checkpoints/view';
import { Standing } from '../../standing';
import { Comparison } from './comparison';
import { HistoryPlot } from './plots';

function Answers({ question: { ask, given } }: { question: QuestionView }): ReactNode {
  return (
    <div className="space-y-1">
      <Markdown className="font-medium">{ask}</Markdown>
      {given.length === 0 && <p className="text-sm text-muted">Not answered</p>}
      {given.map(({ text, right }, index) => (
        <div key={index} className="flex gap-2 text-sm">
          {right ? (
            <Check role="img" aria-label="Right" className="mt-1 size-4 shrink-0 text-good" />
          ) : (
            <X role="img" aria-label="Wrong" className="mt-1 size-4 shrink-0 text-bad" />
          )}
          <Markdown className="min-w-0">{text}</Markdown>
        </div>
      ))}
    </div>
  );
}

/** A student's attempt as their staff read it. */
export function Transcript({ attempt, student }: { attempt: AttemptView; student: string }): ReactNode {
  return (
    <Page
      width="medium"
      title={attempt.title}
      lead={
        <>
          Attempt {attempt.number} by <bdi className="font-semibold text-ink">{student}</bdi>, started{' '}
          <LocalTime at={attempt.startedAt} /> <Standing of={attempt} />
        </>
      }
    >
      {attempt.rounds.map(({ title, intro, checks }, round) => (
        <Section key={round} title={title} lead={checks.length === 0 && 'Not reached yet'}>
          {intro && <Markdown>{intro}</Markdown>}
          {checks.map((check) => (
            <div key={check.id} className="space-y-4 card p-4 sm:p-6">
              <h3 className="font-display text-lg font-semibold">{check.title}</h3>
              {check.text && <Markdown>{check.text}</Markdown>}
              {check.plot && <HistoryPlot plot={check.plot} />}
              {check.questions.map((question, index) => (
                <Answers key={index} question={question} />
              ))}
              {check.rule.text && (
                <Comparison rule={check.rule} whose={check.rule.model === null ? 'Their draft' : 'Their words'} />
              )}
            </div>
          ))}
        </Section>
      ))}
    </Page>
  );
}
