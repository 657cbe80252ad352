import type { ReactNode } from 'react';
import { useCommand } from '@/app/_live/hooks';
import { Button } from '@/app/_ui/button';
import { TextAreaField } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import { Notice } from '@/app/_ui/notice';
import type { Message } from '@/server/protocol/tournament-views';
import type { Lobby } from '@/server/tournaments/lobby';

function kindOf({ question, answer, toAll }: Message): string {
  if (question === null) return 'Announcement';
  if (answer === null) return 'Waiting for an answer';
  return toAll ? 'Answer to everyone' : 'Answer to you';
}

export function MessageText({ message }: { message: Message }): ReactNode {
  return (
    <div className="space-y-1 text-sm wrap-break-word whitespace-pre-wrap">
      <p className="eyebrow">{kindOf(message)}</p>
      {message.question && (
        <p dir="auto" className="border-l-2 pl-2 text-muted">
          {message.question}
        </p>
      )}
      {message.answer && <p dir="auto">{message.answer}</p>}
    </div>
  );
}

/** Announcements and answers, the latest first, and a way to ask. */
export function Messages({ lobby, onAsked }: { lobby: Lobby; onAsked: () => Promise<void> }): ReactNode {
  const ask = useCommand('tournament:ask');
  async function send(field: (name: string) => string, form: HTMLFormElement): Promise<void> {
    if (!(await ask.run({ tournament: lobby.tournament, question: field('question') }))) return;
    form.reset();
    await onAsked();
  }
  return (
    <div className="space-y-4">
      {lobby.messages.length === 0 ? (
        <p className="text-sm text-muted">Announcements and answers from the staff appear here.</p>
      ) : (
        <ul aria-label="Messages" tabIndex={0} className="max-h-80 divide-y overflow-y-auto">
          {lobby.messages.map((message) => (
            <li key={message.id} className="py-3 first:pt-0 last:pb-0">
              <MessageText message={message} />
            </li>
          ))}
        </ul>
      )}
      <Form busy={ask.busy} onSend={send} className="space-y-2 border-t pt-4">
        <TextAreaField
          label="Ask the staff"
          name="question"
          rows={2}
          hint="They may show your question to everyone, but never who asked."
          maxLength={1_000}
          required
          data-autofocus
        />
        <Notice tone="bad">{ask.error}</Notice>
        <Button type="submit" size="sm" busy={ask.busy}>
          Send question
        </Button>
      </Form>
    </div>
  );
}
