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

/** The explanation of a wrong answer stays in view while it is being corrected, but no longer as a verdict. */
function Feedback(props: { marked: NonNullable<QuestionView['marked']>; value: Response; labs: LabName[] }): ReactNode {
  const { marked, value, labs } = props;
  const changed = String(value).trim() !== String(marked.response);
  const verdict = marked.right ? 'Right.' : changed ? 'About your last answer:' : 'Not yet.';
  const lab = labs.find(({ slug }) => slug === marked.lab);
  return (
    <Notice tone={marked.right ? 'good' : changed ? 'neutral' : 'bad'}>
      <Text>{`**${verdict}** ${marked.why}`}</Text>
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
    <div role="group" aria-labelledby={labelId} data-open={!question.marked?.right} className="scroll-my-4 space-y-2.5">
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
        question.marked && <Feedback marked={question.marked} value={value} labs={labs} />
      )}
    </div>
  );
}
