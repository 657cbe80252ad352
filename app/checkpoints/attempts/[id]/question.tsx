import { useId, type ReactNode } from 'react';
import { Notice } from '@/app/_ui/notice';
import type { QuestionView } from '@/server/checkpoints/view';
import type { Response } from '@/server/protocol/checkpoints';
import { ChoiceInput, OrderInput, TypedInput } from './inputs';
import { Text } from './text';

export interface LabName {
  slug: string;
  title: string;
}

export function blankResponse({ type, options }: QuestionView): Response {
  if (type === 'number' || type === 'shape') return '';
  return type === 'order' ? options.map((_, index) => index) : [];
}

function Feedback({ marked, labs }: { marked: NonNullable<QuestionView['marked']>; labs: LabName[] }): ReactNode {
  const lab = labs.find(({ slug }) => slug === marked.lab);
  return (
    <Notice tone={marked.right ? 'good' : 'bad'}>
      <Text>{`**${marked.right ? 'Right.' : 'Not yet.'}** ${marked.why}`}</Text>
      {lab && (
        <p className="mt-1">
          The lab that teaches this:{' '}
          <a href={`/labs/${lab.slug}`} target="_blank" className="link">
            {lab.title}
            <span className="sr-only"> (opens in a new tab)</span>
          </a>
        </p>
      )}
    </Notice>
  );
}

interface QuestionProps {
  question: QuestionView;
  value: Response;
  onChange: (value: Response) => void;
  /** Why the last response was left ungraded. */
  note: string | null | undefined;
  labs: LabName[];
}

export function Question({ question, value, onChange, note, labs }: QuestionProps): ReactNode {
  const labelId = useId();
  const ListInput = question.type === 'order' ? OrderInput : ChoiceInput;
  return (
    <div role="group" aria-labelledby={labelId} className="space-y-2.5">
      <div id={labelId} className="font-medium">
        <Text>{question.ask}</Text>
      </div>
      {typeof value === 'string' ? (
        <TypedInput {...{ question, value, onChange, labelId }} />
      ) : (
        <ListInput {...{ question, value, onChange }} />
      )}
      {note ? (
        <Notice tone="gold">{note}</Notice>
      ) : (
        question.marked && <Feedback marked={question.marked} labs={labs} />
      )}
    </div>
  );
}
