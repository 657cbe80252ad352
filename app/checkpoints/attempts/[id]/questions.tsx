import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useCommand } from '@/app/_live/hooks';
import { Button } from '@/app/_ui/button';
import { Form } from '@/app/_ui/form';
import { Notice } from '@/app/_ui/notice';
import { useBrowserValue } from '@/app/_ui/use-browser-value';
import type { AttemptView } from '@/server/checkpoints/attempts';
import type { CheckView } from '@/server/checkpoints/view';
import type { Response } from '@/server/protocol/checkpoints';
import { blankResponse, Question, type LabName } from './question';

export interface CheckProps {
  attempt: string;
  check: CheckView;
  onChange: (attempt: AttemptView) => void;
}

export function countUnsolved({ questions }: CheckView): number {
  return questions.filter(({ marked }) => !marked?.right).length;
}

type Entered = Record<number, Response>;

/** What has been typed or chosen, by question. The tab keeps a copy that outlives a reload. */
function useEntered(key: string): [Entered, (next: Entered) => void] {
  const kept = useBrowserValue(() => sessionStorage.getItem(key) ?? '{}', '{}');
  const [entered, setEntered] = useState<Entered>();
  function enter(next: Entered): void {
    setEntered(next);
    sessionStorage.setItem(key, JSON.stringify(next));
  }
  return [entered ?? JSON.parse(kept), enter];
}

export function Questions({ attempt, check, onChange, labs }: CheckProps & { labs: LabName[] }): ReactNode {
  const answer = useCommand('checkpoint:answer');
  const [entered, setEntered] = useEntered(`answers ${attempt} ${check.id}`);
  const [notes, setNotes] = useState<(string | null)[]>([]);
  const values = check.questions.map((question, index) => {
    const { marked } = question;
    return (marked?.right ? marked.response : (entered[index] ?? marked?.response)) ?? blankResponse(question);
  });

  async function send(form: HTMLFormElement): Promise<void> {
    // Steps are never shown in the right order, so an order that nobody has touched is no answer.
    const responses = values.map((value, index) => (value.length > 0 && index in entered ? value : null));
    const result = await answer.run({ attempt, check: check.id, responses });
    if (!result) return;
    flushSync(() => {
      onChange(result.attempt);
      setNotes(result.notes);
    });
    // On a phone, what went wrong may be several screens above the button.
    form.querySelector('[data-open=true]')?.scrollIntoView({ block: 'nearest' });
  }

  const unsolved = countUnsolved(check);
  return (
    <Form onSend={(_, form) => send(form)} busy={answer.busy} className="space-y-7">
      {check.questions.map((question, index) => (
        <Question
          key={index}
          question={question}
          value={values[index]!}
          onChange={(value) => setEntered({ ...entered, [index]: value })}
          note={notes[index]}
          labs={labs}
        />
      ))}
      {unsolved > 0 && (
        <div className="flex flex-wrap items-center gap-3">
          <Button type="submit" variant="primary" busy={answer.busy}>
            Check my answers
          </Button>
          <span role="status" className="text-sm text-muted">
            {notes.length > 0 && `${values.length - unsolved} of ${values.length} right so far`}
          </span>
          <Notice tone="bad" className="w-full">
            {answer.error}
          </Notice>
        </div>
      )}
    </Form>
  );
}
