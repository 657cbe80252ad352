import type { ReactNode } from 'react';
import { Badge } from '@/app/_ui/badge';
import { CheckField, Field } from '@/app/_ui/field';
import { LocalTime } from '@/app/_ui/local-time';
import type { ConsoleView } from '@/server/protocol/tournament-views';
import { ActionForm } from './actions';
import { useConsole } from './console-context';

function Message({ id, at, asker, question, answer, toAll }: ConsoleView['messages'][number]): ReactNode {
  const kind =
    question === null ? 'Announcement' : answer === null ? 'Waiting' : toAll ? 'Answered to all' : 'Answered privately';
  return (
    <li className="space-y-2 card p-4 wrap-anywhere">
      <p className="flex flex-wrap items-center gap-2 text-xs text-muted">
        <Badge tone={answer === null ? 'bad' : 'neutral'}>{kind}</Badge>
        {asker && <bdi className="font-semibold text-ink">{asker}</bdi>}
        <LocalTime at={at} />
      </p>
      {question && <p className="font-medium whitespace-pre-wrap">{question}</p>}
      {answer === null ? (
        <ActionForm
          order={(field) => [
            'tournament:answer',
            { messageId: id, answer: field('answer'), toAll: field('toAll') !== '' },
          ]}
          button="Answer"
        >
          <Field
            label={`Your answer to ${asker}`}
            hideLabel
            name="answer"
            maxLength={1_000}
            required
            autoComplete="off"
            className="min-w-48 flex-1"
          />
          <CheckField name="toAll" label="To everyone" className="mx-1 mb-2.5" />
        </ActionForm>
      ) : (
        <p className="text-sm whitespace-pre-wrap">{answer}</p>
      )}
    </li>
  );
}

export function Messages(): ReactNode {
  const { messages } = useConsole().view;
  // Oldest first, so that a new question never moves the one being answered.
  const waiting = messages.filter(({ answer }) => answer === null).reverse();
  return (
    <div className="space-y-5">
      <ActionForm order={(field) => ['tournament:announce', { text: field('text') }]} button="Announce">
        <Field
          label="Tell every entrant"
          name="text"
          maxLength={1_000}
          required
          autoComplete="off"
          className="flex-1"
        />
      </ActionForm>
      {messages.length === 0 && <p className="text-sm text-muted">Questions from entrants appear here.</p>}
      <ul className="space-y-3">
        {[...waiting, ...messages.filter(({ answer }) => answer !== null)].map((message) => (
          <Message key={message.id} {...message} />
        ))}
      </ul>
    </div>
  );
}
